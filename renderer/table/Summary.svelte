<!-- The fight that has just ended. It stays out of the way of the rolls that the fallen still owe. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import type { FightSummary } from '../../src/contract/views'
  import { listed, numeral, plural } from '../../src/engine/words'
  import { campaign } from '../state/campaign.svelte'
  import { ui } from '../state/ui.svelte'
  import { award, isAwarded } from './award.svelte'

  const { summary }: { summary: FightSummary } = $props()
  const down = $derived(
    summary.down.flatMap((id) => campaign.figures.get(id) ?? []).filter(({ view }) => view.status !== 'up'),
  )
  const earned = $derived(summary.awards.filter(({ xp }) => xp > 0))
</script>

<section class="card stack" aria-label="After the fight">
  <div class="cluster">
    <h2 class="sentence">{summary.name}: over in {plural(summary.rounds, 'round')}</h2>
    <button class="quiet icon push" aria-label="Dismiss the summary" onclick={() => (ui.summary = undefined)}>
      <X />
    </button>
  </div>
  {#if down.length > 0}
    <div class="cluster">
      <strong class="problem">
        {down.some(({ inDanger }) => inDanger) ? 'Still in danger' : 'Still down'}:
      </strong>
      {#each down as figure (figure.id)}
        <button class="small" onclick={() => ui.select([figure])}>
          {figure.name}, {figure.view.state.toLowerCase()} at {numeral(figure.view.hp)}
        </button>
      {/each}
    </div>
  {:else}
    <p>Nobody is in danger.</p>
  {/if}
  {#if summary.defeated.length > 0}
    <p class="muted">
      {plural(summary.defeated.length, 'foe')} defeated{summary.level >= 1
        ? `, encounter level ${summary.level}`
        : ''}.
      {earned.length > 0
        ? `XP: ${listed(earned.map(({ name, xp }) => `${name} ${xp}`))}.`
        : 'Give foes a CR to see the XP.'}
      {#if earned.length > 0}<button
          class="link"
          disabled={isAwarded(summary)}
          onclick={() => award(summary)}
        >
          Add it to their sheets
        </button>{/if}
    </p>
  {/if}
</section>

<style>
  section {
    --gap: 0.35rem;
    margin-bottom: 0.6rem;
    padding-top: 0.5rem;
  }

  h2 {
    font-size: 1.15rem;
  }
</style>

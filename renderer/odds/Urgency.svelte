<!-- With several of the party down: who can least afford to wait. -->
<script lang="ts">
  import { describeGrace } from '../../src/odds/wording'
  import { campaign } from '../state/campaign.svelte'
  import { ui } from '../state/ui.svelte'
  import { atRisk, perils } from './perils.svelte'

  const MOST = 6

  const queue = $derived(
    perils()
      .flatMap(({ id, grace }) => {
        const figure = campaign.figures.get(id)
        return figure?.profile.side === 'party' && atRisk(figure) ? { figure, grace } : []
      })
      .slice(0, MOST),
  )
</script>

{#if queue.length > 1}
  <div class="cluster" role="group" aria-label="Who needs help first">
    <span class="eyebrow">Help first</span>
    {#each queue as { figure, grace }, index (figure.id)}
      {#if index > 0}<span class="fine">then</span>{/if}
      <button class={['small', { first: index === 0 }]} onclick={() => ui.select([figure])}>
        <strong>{figure.name}</strong>
        <span class="fine">{describeGrace(grace)} to spare</span>
      </button>
    {/each}
  </div>
{/if}

<style>
  div {
    padding: 0.45rem 0.9rem;
    border-top: 1px solid var(--line);
  }

  strong {
    max-width: 12rem;
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .first {
    border-color: var(--danger);
    background: var(--danger-soft);
  }
</style>

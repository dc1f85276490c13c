<!-- Takes the players' initiative in one pass. -->
<script lang="ts">
  import { campaign } from '../state/campaign.svelte'
  import { run } from '../state/run'

  let typed = $state<Record<number, number | null>>({})

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    const values = campaign.unrolled.flatMap(({ id }) =>
      typeof typed[id] === 'number' ? { id, initiative: typed[id] } : [],
    )
    if (values.length > 0 && (await run('encounter.initiative', { values })) !== undefined) typed = {}
  }
</script>

<form class="cluster" aria-label="Initiative owed" onsubmit={submit}>
  <strong>Initiative, d{campaign.rules?.initiativeDie}</strong>
  {#each campaign.unrolled as { id, name } (id)}
    <label class="tick">{name} <input type="number" bind:value={typed[id]} /></label>
  {/each}
  <button class="push">Set</button>
  {#if !campaign.acting}
    <button type="button" class="primary" onclick={() => run('encounter.next', {})}>Roll for them</button>
  {/if}
</form>

<style>
  form {
    --gap: 0.4rem 0.9rem;
    padding: 0.45rem 0.7rem 0.45rem 0.9rem;
    border: 1px solid var(--accent);
    border-radius: 9px;
    background: var(--accent-soft);
  }

  input {
    width: 3.2rem;
    text-align: center;
  }
</style>

<script lang="ts">
  import { query } from '../state/query.svelte'
  import { run } from '../state/run'
  import { ui } from '../state/ui.svelte'

  const welcome = query('app.welcome', () => ({}))
  let name = $state('')
  let rules = $state('deaths-door')

  function create(event: SubmitEvent): void {
    event.preventDefault()
    void run('campaign.create', { name, rules })
  }
</script>

<main class="page">
  <form class="card stack" onsubmit={create}>
    <h1>Brink</h1>
    <label class="field">Campaign name <input bind:value={name} required /></label>
    {#each welcome.value?.ruleSets ?? [] as set (set.id)}
      <label class="tick">
        <input type="radio" bind:group={rules} value={set.id} />
        {set.name}: {set.summary}
      </label>
    {/each}
    <button class="primary">Create campaign</button>
    <p class="problem" role="alert">{ui.notice?.text}</p>
  </form>
</main>

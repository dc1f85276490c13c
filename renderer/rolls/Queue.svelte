<!-- The owed rolls: the first in full, and the others to pick from. -->
<script lang="ts">
  import { campaign } from '../state/campaign.svelte'
  import { ui } from '../state/ui.svelte'
  import Prompt from './Prompt.svelte'

  const MOST_LISTED = 6
  const { asked } = $derived(ui)
  const waiting = $derived(campaign.owing.filter((figure) => figure !== asked))
</script>

{#if waiting.length > 0}
  <div class="cluster fine">
    {asked ? 'Also owed:' : 'Put off:'}
    {#each waiting.slice(0, MOST_LISTED) as figure (figure.id)}
      <button class="small" onclick={() => (ui.recalled = figure.view.owed)}>
        {figure.name}: {figure.view.owed?.request.label}
      </button>
    {/each}
    {#if waiting.length > MOST_LISTED}and {waiting.length - MOST_LISTED} more{/if}
  </div>
{/if}
{#if asked?.view.owed}
  <Prompt figure={asked} owed={asked.view.owed} />
{/if}

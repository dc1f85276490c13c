<!-- In the inspector, for one who is down. The rest of it is loaded when somebody first is. -->
<script lang="ts">
  import type { Figure } from '../state/figure.svelte'
  import { atRisk, oddsOn } from './perils.svelte'

  const { figure }: { figure: Figure } = $props()
  const wanted = $derived(
    oddsOn() && figure.view.status !== 'dead' && (figure.view.status !== 'up' || atRisk(figure)),
  )
  const load = (): Promise<typeof import('./Prognosis.svelte')> => import('./Prognosis.svelte')
</script>

{#if wanted}
  {#await load() then { default: Prognosis }}
    {#key figure}<Prognosis {figure} />{/key}
  {/await}
{/if}

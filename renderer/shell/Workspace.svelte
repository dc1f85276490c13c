<script lang="ts">
  import type { Setup } from '../../src/engine/campaign'
  import { SCREENS } from '../screens'
  import { campaign } from '../state/campaign.svelte'
  import { ui } from '../state/ui.svelte'
  import Header from './Header.svelte'

  const { setup }: { setup: Setup } = $props()
  const screen = $derived(SCREENS.find(({ id }) => id === ui.screen))
</script>

<div class="workspace">
  <Header {setup} />
  {#if !campaign.connected}
    <p class="lost" role="alert">
      Brink is not answering. Everything that you have seen is saved; this page carries on when Brink is back.
    </p>
  {/if}
  <main>
    {#if screen}
      {#await screen.load() then { default: Shown }}<Shown />{/await}
    {/if}
  </main>
  <p role="status" class={{ problem: ui.notice?.problem }}>{ui.notice?.text}</p>
</div>

<style>
  .workspace {
    display: flex;
    flex-direction: column;
    height: 100dvh;
  }

  main {
    flex: 1;
    min-height: 0;
    contain: strict;
  }

  .lost {
    padding: 0.5rem 1rem;
    background: var(--danger-soft);
    color: var(--danger);
  }
</style>

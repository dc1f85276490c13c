<!-- Trouble with the campaign's file, or an error in the page. It stays until it is dealt with. -->
<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert'
  import type { Backup } from '../../src/contract/app'
  import { ui } from '../state/ui.svelte'
  import { openCampaign } from '../welcome/open'
  import { momentWords } from '../welcome/when'
  import { alarms } from './alarms.svelte'
  import { showBackups } from './commands'
  import { restore } from './restore'
  import { saveElsewhere } from './save-elsewhere'

  function tell(problem: string | undefined): void {
    if (problem) ui.notify(problem, true)
  }

  const restoreIt = (backup: Backup): Promise<void> => restore(backup).then(tell)
</script>

{#if alarms.trouble}
  {@const { kind, message, path, backup } = alarms.trouble}
  <section class={['banner cluster', kind]} aria-label="Trouble with a file">
    <TriangleAlert />
    <p role="alert">
      <strong>{message}</strong>
      {#if kind === 'unsaved'}
        Brink still has all that you see here: save it elsewhere to play on.
      {:else if backup}
        Its latest good backup is from {momentWords(backup.takenAt)}.
      {/if}
    </p>
    {#if kind === 'unsaved'}
      <button class="primary" onclick={saveElsewhere}>Save elsewhere…</button>
      <button onclick={() => openCampaign(path).then(tell)}>Open the file again</button>
    {:else}
      {#if backup}
        <button class="primary" onclick={() => restoreIt(backup)}>Restore it</button>
        <button onclick={() => showBackups(path)}>All its backups…</button>
      {/if}
      <button class="quiet" onclick={() => (alarms.trouble = null)}>Dismiss</button>
    {/if}
  </section>
{/if}

{#if alarms.slip}
  {@const { message, log } = alarms.slip}
  <section class="banner cluster" aria-label="An error">
    <TriangleAlert />
    <p role="alert">
      <strong>Something went wrong on this page: {message.slice(0, 200).replace(/\.$/, '')}.</strong>
      Your campaign is safe.{log ? ` The details are in ${log}.` : ''}
    </p>
    <button class="primary" onclick={() => location.reload()}>Reload</button>
    <button class="quiet" onclick={() => (alarms.slip = undefined)}>Dismiss</button>
  </section>
{/if}

<style>
  /* The screen below gives up the height that a banner takes. */
  :global(body:has(> .banner)) {
    display: flex;
    flex-direction: column;
    height: 100dvh;
  }

  .banner {
    flex: none;
    padding: 0.55rem 1rem;
    border-bottom: 1px solid;
    background: var(--danger-soft);
    color: var(--danger);
  }

  .unbacked {
    background: var(--warning-soft);
    color: var(--warning);
  }

  p {
    flex: 1 1 20rem;
    overflow-wrap: anywhere;
  }

  p,
  button:not(.primary) {
    color: var(--text);
  }

  strong {
    font-weight: 600;
  }
</style>

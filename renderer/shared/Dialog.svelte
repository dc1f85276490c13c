<!-- A modal dialog, open for as long as it is rendered. With `onsubmit`, Enter and its submit button send it. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import type { Snippet } from 'svelte'

  interface Props {
    title: string
    onclose: () => void
    onsubmit?: () => unknown
    width?: string
    /** Why the last attempt failed. */
    problem?: string
    children: Snippet
    footer?: Snippet
  }

  const { title, onclose, onsubmit, width = '32rem', problem, children, footer }: Props = $props()
  const id = $props.id()

  function show(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement
    dialog.showModal()
    dialog
      .querySelector<HTMLElement>('[data-first], .body :is(input, select, textarea), footer .primary')
      ?.focus()
    return () => {
      if (opener instanceof HTMLElement) opener.focus()
    }
  }

  let sending = false

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    // A second Enter, while a slow disk takes the first, must not do it all again.
    if (sending) return
    sending = true
    try {
      await onsubmit?.()
    } finally {
      sending = false
    }
  }
</script>

<dialog {@attach show} {onclose} aria-labelledby={id} style:width>
  <form onsubmit={submit}>
    <div class="head">
      <h2 {id} class="sentence">{title}</h2>
      <button type="button" class="quiet icon push" aria-label="Close" onclick={onclose}><X /></button>
    </div>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a region that scrolls must take the focus) -->
    <div class="body stack" tabindex="0">{@render children()}</div>
    {#if footer ?? problem}
      <footer class="cluster">
        <p class="problem" role="alert">{problem}</p>
        {@render footer?.()}
      </footer>
    {/if}
  </form>
</dialog>

<style>
  dialog {
    max-width: calc(100vw - 1.5rem);
    max-height: none;
    padding: 0;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--panel);
    box-shadow: var(--shadow);
    color: inherit;
  }

  dialog::backdrop {
    background: rgb(8 10 14 / 60%);
  }

  form {
    display: flex;
    flex-direction: column;
    max-height: calc(100dvh - 2rem);
  }

  .head {
    display: flex;
    align-items: center;
    padding: 0.8rem 0.8rem 0.3rem 1.2rem;
  }

  .body {
    --gap: 0.9rem;
    padding: 0.5rem 1.2rem 1.1rem;
    overflow: auto;
    outline-offset: -2px;
  }

  footer {
    padding: 0.7rem 1.2rem;
    border-top: 1px solid var(--line);
  }

  footer p {
    flex: 1;
  }
</style>

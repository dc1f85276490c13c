<!-- A button that drops a list of things to do. `items` is called when it opens. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { MenuItem } from './menu'

  interface Props {
    items: () => MenuItem[]
    /** For a button with no words of its own. */
    label?: string
    class?: string
    children: Snippet
  }

  const { items, label, class: classes, children }: Props = $props()
  const id = $props.id()
  let open = $state(false)
  let list = $state<HTMLElement>()

  const options = (): HTMLElement[] => [...(list?.querySelectorAll<HTMLElement>('[role=menuitem]') ?? [])]

  function onkeydown(event: KeyboardEvent): void {
    event.stopPropagation()
    const all = options()
    const at = all.findIndex((option) => option === document.activeElement)
    const to = { ArrowDown: (at + 1) % all.length, ArrowUp: at - 1, Home: 0, End: -1 }[event.key]
    if (event.key === 'Tab') list?.hidePopover()
    if (to === undefined) return
    event.preventDefault()
    all.at(to)?.focus()
  }

  function choose(item: MenuItem): void {
    list?.hidePopover()
    void item.run()
  }
</script>

<button
  type="button"
  class={classes}
  popovertarget={id}
  aria-haspopup="menu"
  aria-label={label}
  title={label}
>
  {@render children()}
</button>
<div
  {id}
  bind:this={list}
  popover="auto"
  role="menu"
  tabindex="-1"
  onbeforetoggle={(event) => (open = event.newState === 'open')}
  ontoggle={() => options()[0]?.focus()}
  {onkeydown}
>
  {#if open}
    {#each items() as item, index (index)}
      {#if item.apart && index > 0}<hr />{/if}
      <button
        type="button"
        role="menuitem"
        class={['quiet', { danger: item.danger }]}
        onclick={() => choose(item)}
      >
        {item.label}<span class="fine push">{item.hint}</span>
      </button>
    {/each}
  {/if}
</div>

<style>
  [popover] {
    position-area: bottom span-right;
    position-try-fallbacks:
      flip-inline,
      flip-block,
      flip-block flip-inline;
    min-width: 13rem;
    max-height: 80vh;
    margin: 0.25rem 0;
    padding: 0.3rem;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--panel);
    box-shadow: var(--shadow);
    color: var(--text);
    font: 1rem var(--sans);
  }

  [role='menuitem'] {
    display: flex;
    gap: 1.5rem;
    width: 100%;
    min-height: 1.95rem;
    font-weight: 400;
    outline-offset: -2px;
  }

  hr {
    margin: 0.25rem 0;
    border: 0;
    border-top: 1px solid var(--line);
  }
</style>

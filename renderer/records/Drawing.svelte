<script lang="ts">
  /** From src/print, which escapes every word that it draws. */
  const { draw }: { draw: (width: number) => string } = $props()
  let width = $state(0)
</script>

<div bind:clientWidth={width}>
  <!-- eslint-disable-next-line svelte/no-at-html-tags -->
  {#if width > 0}{@html draw(width)}{/if}
</div>

<style>
  div {
    --paper: var(--panel);
  }

  div :global(svg) {
    display: block;
    width: 100%;
  }

  div :global(.threshold),
  div :global(.wound) {
    color: var(--danger);
  }

  div :global(.hp) {
    color: var(--info);
  }

  div :global([data-incident]) {
    cursor: zoom-in;
  }
</style>

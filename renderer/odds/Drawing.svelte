<!-- A chart from `lineChart`, which holds no text of a user's. -->
<script lang="ts">
  const { svg, label }: { svg: string; label: string } = $props()
</script>

<!-- eslint-disable-next-line svelte/no-at-html-tags -->
<div role="img" aria-label={label}>{@html svg}</div>

<style>
  div :global(svg) {
    display: block;
    width: 100%;
    font-variant-numeric: tabular-nums;
  }
</style>

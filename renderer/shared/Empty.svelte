<!-- What an empty screen shows: why it is empty, and what to do next. -->
<script lang="ts">
  import type { Snippet } from 'svelte'

  const { title, children }: { title: string; children: Snippet } = $props()
</script>

<div class="empty">
  <h2>{title}</h2>
  {@render children()}
</div>

<style>
  .empty {
    display: grid;
    gap: 0.8rem;
    justify-items: center;
    max-width: 34rem;
    margin: 0 auto;
    padding: min(3.5rem, 8vh) 1rem;
    color: var(--muted);
    text-align: center;
  }

  h2 {
    color: var(--text);
  }
</style>

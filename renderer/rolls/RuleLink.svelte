<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open'
  import { showRule } from './show-rule'

  const { topic }: { topic: string } = $props()
</script>

<button
  type="button"
  class="quiet icon small"
  aria-label="Read the rule"
  title="Read the rule"
  onclick={() => showRule(topic)}
>
  <BookOpen />
</button>

<style>
  button {
    color: var(--muted);
  }
</style>

<!-- A stat block's text, in which dice and attack bonuses roll on a click. -->
<script lang="ts">
  import type { Figure } from '../state/figure.svelte'
  import { run } from '../state/run'
  import { statLines } from './stat-lines'

  const { figure, title = 'Stat block' }: { figure: Figure; title?: string } = $props()
  const text = $derived(figure.profile.statBlock)
  const lines = $derived(statLines(text))
</script>

<div>
  <h3>{title}</h3>
  {#each lines as { label, pieces }, index (index)}
    <p>
      <strong>{label}</strong>{#each pieces as { text, formula }, at (at)}{#if formula}<button
            class="link"
            title="Roll {formula}"
            onclick={() => run('roll.free', { formula, label: figure.name })}
          >
            {text}
          </button>{:else}{text}{/if}{/each}
    </p>
  {/each}
</div>

<style>
  h3 {
    margin-bottom: 0.25rem;
  }

  p {
    padding-left: 0.8rem;
    font-size: 0.92rem;
    overflow-wrap: anywhere;
    text-indent: -0.8rem;
  }

  strong {
    color: var(--muted);
    font-weight: 600;
  }

  button {
    text-indent: 0;
  }
</style>

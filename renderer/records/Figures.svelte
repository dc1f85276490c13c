<script lang="ts">
  const { figures }: { figures: { label: string; value: string }[] } = $props()
</script>

<dl class="card">
  {#each figures as { label, value } (label)}
    <div>
      <dt class="eyebrow">{label}</dt>
      <dd class="figures">{value}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem 1.5rem;
  }

  div {
    flex: 1 1 auto;
  }

  dd {
    font: 600 1.5rem/1.3 var(--serif);
  }
</style>

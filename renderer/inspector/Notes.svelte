<script lang="ts">
  import { LIMITS } from '../../src/engine/limits'
  import type { Figure } from '../state/figure.svelte'
  import { run } from '../state/run'

  const SAVE_AFTER_MS = 1500
  const { figure }: { figure: Figure } = $props()
  let unsaved = $state.raw<{ id: number; notes: string }>()

  async function save(): Promise<void> {
    const saving = unsaved
    if (!saving) return
    await run('creature.edit', { ids: [saving.id], changes: { notes: saving.notes } })
    if (unsaved === saving) unsaved = undefined
  }

  // There is no Save button: a pause in typing saves, as does leaving the field.
  $effect(() => {
    const timer = unsaved && setTimeout(() => void save(), SAVE_AFTER_MS)
    return () => clearTimeout(timer)
  })
</script>

<label class="field">
  <span class="eyebrow">Notes</span>
  <textarea
    maxlength={LIMITS.textLength}
    value={unsaved?.id === figure.id ? unsaved.notes : figure.profile.notes}
    oninput={(event) => (unsaved = { id: figure.id, notes: event.currentTarget.value })}
    onblur={save}></textarea>
</label>

<style>
  textarea {
    min-height: 3.4rem;
    field-sizing: content;
  }
</style>

<script lang="ts">
  import type { Reply } from '../../src/contract/method'
  import type { AddedKind, BodyPart, BodySide } from '../../src/engine/facts'
  import { LIMITS } from '../../src/engine/limits'
  import { call } from '../host'
  import FormDialog from './FormDialog.svelte'
  import PlaceFields from './PlaceFields.svelte'

  const { creature, name, onclose }: { creature: number; name: string; onclose: () => void } = $props()

  const KINDS: Record<AddedKind, [name: string, example: string]> = {
    injury: ['An injury', 'Broken collarbone'],
    scar: ['A scar', 'A long, pale seam'],
    incident: ['A brush with death', 'Left for dead at the siege'],
    vision: ['A vision', 'A black sun over still water'],
    languages: ['A language', 'Aklo'],
    note: ['A note', 'Will not sleep underground'],
  }

  const given = $state<{ as: AddedKind; title: string; story: string; when: string; gmOnly: boolean }>({
    as: 'injury',
    title: '',
    story: '',
    when: '',
    gmOnly: false,
  })
  let part = $state<BodyPart | null>(null)
  let side = $state<BodySide | null>(null)
  let lowest = $state<number | null>(null)
  const placed = $derived(given.as === 'injury' || given.as === 'scar')

  function send(): Promise<Reply> {
    const place = placed && part ? { part, side: side ?? undefined } : {}
    return call('records.add', {
      creature,
      ...given,
      ...place,
      lowest: given.as === 'incident' ? (lowest ?? undefined) : undefined,
    })
  }
</script>

<FormDialog title="Add to {name}’s history" action="Add" {onclose} {send}>
  <label class="field">
    Kind
    <select bind:value={given.as}>
      {#each Object.entries(KINDS) as [value, [label]] (value)}<option {value}>{label}</option>{/each}
    </select>
  </label>
  <label class="field">
    What<input
      bind:value={given.title}
      required
      maxlength={LIMITS.lineLength}
      placeholder={KINDS[given.as][1]}
    />
  </label>
  <label class="field">
    When, if it was before these records<input
      bind:value={given.when}
      maxlength={LIMITS.lineLength}
      placeholder="Now"
    />
  </label>
  {#if placed}<PlaceFields bind:part bind:side />{/if}
  {#if given.as === 'incident'}
    <label class="field">Lowest hp, if known<input type="number" max="0" bind:value={lowest} /></label>
  {/if}
  <label class="field">The story<textarea rows="3" bind:value={given.story}></textarea></label>
  <label class="tick"><input type="checkbox" bind:checked={given.gmOnly} />GM only</label>
</FormDialog>

<!-- A length of game time, as a count of some unit. It gives NaN while the count is blank. -->
<script lang="ts">
  import { DAY, HOUR, MINUTE } from '../../src/engine/time'

  interface Props {
    label: string
    seconds: number
    /** With a round's length, the smallest unit is a round and not a second. */
    round?: number
    onchange: (seconds: number) => unknown
  }

  const { label, seconds, round, onchange }: Props = $props()
  const units = $derived(
    Object.entries({
      days: DAY,
      hours: HOUR,
      minutes: MINUTE,
      ...(round ? { rounds: round } : { seconds: 1 }),
    }),
  )
  let unit = $derived(units.find(([, size]) => seconds % size === 0)?.[0] ?? 'minutes')
  const sizeOf = (name: string): number => units.find(([other]) => other === name)?.[1] ?? 1
  let count = $derived<number | null>(
    seconds / (units.find(([, size]) => seconds % size === 0)?.[1] ?? MINUTE),
  )

  const changed = (): unknown => onchange(Math.round((count ?? NaN) * sizeOf(unit)))
</script>

<span>
  <input type="number" min="0" step="any" required aria-label={label} bind:value={count} onchange={changed} />
  <select aria-label="{label}, unit" bind:value={unit} onchange={changed}>
    {#each units as [name] (name)}<option value={name}>
        {count === 1 ? name.slice(0, -1) : name}
      </option>{/each}
  </select>
</span>

<style>
  span {
    display: inline-flex;
    gap: 0.3rem;
  }

  input {
    width: 3.6rem;
    text-align: right;
  }

  select {
    width: 6.9rem;
  }
</style>

import type { Choices } from '../../src/contract/library'
import { LIMITS } from '../../src/engine/limits'
import { folded } from '../../src/engine/words'
import { entryOf, renamed, serialise, type Saved } from './saved'
import type { LibraryStore } from './store'

/** Where one imported thing goes: `id` is the entry that it equals or replaces. */
export interface Placed {
  saved: Saved
  id?: number
  outcome: 'new' | 'same' | 'replaces'
  /** Whether the library has something else under its name. */
  clashes: boolean
}

const keyOf = ({ kind, name }: { kind: string; name: string }): string => `${kind} ${folded(name)}`

const numbered = (name: string, number: number): string =>
  number === 1 ? name : `${name.slice(0, LIMITS.nameLength - 8).trim()} (${number})`

/**
 * Names are unique in the library. Different things of one name within an import are numbered in their
 * order, so that the same import always lands on the same entries.
 */
export function place(store: LibraryStore, incoming: Saved[], sameName: Choices['sameName']): Placed[] {
  const ids = new Map(store.list().map((entry) => [keyOf(entry), entry.id]))
  const seen = new Map<string, Placed>()
  const claimed = new Set<string>()
  const lastNumbers = new Map<string, number>()
  return incoming.map((original) => {
    const text = serialise(original)
    const twin = seen.get(text)
    if (twin) return { ...twin, outcome: 'same' }
    const { kind, name } = entryOf(original)
    const base = keyOf({ kind, name })
    let clashes = false
    for (let number = (lastNumbers.get(base) ?? 0) + 1; ; number++) {
      const key = number === 1 ? base : keyOf({ kind, name: numbered(name, number) })
      if (claimed.has(key)) continue
      const saved = renamed(original, numbered(name, number))
      const id = ids.get(key)
      const outcome = id === undefined ? 'new' : store.holds(id, saved) ? 'same' : 'replaces'
      clashes ||= outcome === 'replaces'
      if (outcome === 'replaces' && sameName === 'keep-both') continue
      const placed: Placed = { saved, id, outcome, clashes }
      claimed.add(key)
      lastNumbers.set(base, number)
      seen.set(text, placed)
      return placed
    }
  })
}

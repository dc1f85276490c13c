import type { Reading } from '../../../src/engine/table'
import { listed } from '../../../src/engine/words'

export const distinct = (ids: number[]): number[] => [...new Set(ids)]

export const listNames = (names: string[]): string =>
  names.length > 3 ? `${names.length} creatures` : listed(names)

/** Who an action touched, for its name in the undo history. */
export const namesOf = (table: Reading, ids: number[]): string =>
  listNames(distinct(ids).map((id) => table.creature(id).profile.name))

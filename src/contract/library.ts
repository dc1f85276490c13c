import { z } from 'zod'
import { LIMITS } from '../engine/limits'
import { ROLES } from '../engine/sheet'
import { COLUMN_USES, type Column } from '../import/columns'
import { IMPORT_LIMITS, MOST_BYTES } from '../import/limits'
import type { Skipped } from '../import/reading'
import { creatureInput, type CreatureInput } from './creature'
import { id, line, name, nothing } from './fields'
import { returns } from './method'

/** One line of the library's list. A party is any saved group, of characters or of monsters. */
export interface LibraryEntry {
  id: number
  kind: 'creature' | 'party'
  name: string
  /** A creature's type, or who is in a party. */
  type: string
  cr: string
  /** For a party, how many are in it. */
  maxHp: number
  ac: number | null
}

export interface LibraryPage {
  entries: LibraryEntry[]
  /** How many match, of how many there are. */
  matches: number
  size: number
  /** What undo and redo would reverse or repeat. */
  undo: string | null
  redo: string | null
}

/** A creature alone, or a party's members. */
export interface LibraryItem {
  entry: LibraryEntry
  creatures: CreatureInput[]
}

export interface PreviewCreature extends Pick<
  CreatureInput,
  'name' | 'role' | 'cr' | 'maxHp' | 'hp' | 'initiative' | 'fort' | 'con' | 'ac' | 'defences'
> {
  group?: number[]
  notes: string[]
  /** How it stands to the library's creature of the same name. */
  inLibrary: 'new' | 'same' | 'differs'
  onTable: boolean
}

export interface Preview {
  id: number
  sources: { name: string; format: string; columns?: Column[] }[]
  creatures: PreviewCreature[]
  encounters: { name: string; count: number }[]
  skipped: Skipped[]
  /** Whether a source leaves some creature's role open. */
  needsRole: boolean
}

export interface Imported {
  /** What happened, in a sentence or two. */
  summary: string
  /** The first creature's place in the library. */
  first: number | null
}

const filter = {
  text: line.default(''),
  kind: z.enum(['creature', 'party']).optional(),
  type: line.optional(),
  lowestCr: z.number().optional(),
  highestCr: z.number().optional(),
}
export type LibraryFilter = z.output<z.ZodObject<typeof filter>>

const source = z.union([
  z.strictObject({ name: line, text: z.string().max(MOST_BYTES) }),
  z.strictObject({ name: line, base64: z.string().max(Math.ceil(MOST_BYTES / 3) * 4) }),
])
export type Source = z.infer<typeof source>

const index = z.string().regex(/^\d{1,5}$/)

/** What the GM decides in the preview. Creatures, sources and columns go by their number from 0. */
const choices = z.strictObject({
  columns: z.record(index, z.record(index, z.enum(COLUMN_USES).nullable())).default({}),
  names: z.record(index, name).default({}),
  leftOut: z.array(z.int()).max(IMPORT_LIMITS.creatures).default([]),
  /** For creatures whose source gives none. */
  role: z.enum(ROLES).optional(),
  sameName: z.enum(['replace', 'keep-both']).default('replace'),
})
export type Choices = z.output<typeof choices>

export const libraryMethods = {
  'library.search': returns<LibraryPage>()(
    z.strictObject({ ...filter, limit: z.int().min(1).max(IMPORT_LIMITS.library).default(20) }),
  ),
  /** The one creature that a name, its plural or an unambiguous part of it means. */
  'library.find': returns<CreatureInput>()(z.strictObject({ name })),
  'library.get': returns<LibraryItem>()(z.strictObject({ id })),
  /** Puts `count` of a creature, or a whole party, on the table. */
  'library.add': returns<number[]>()(
    z.strictObject({
      id,
      count: z.int().min(1).max(IMPORT_LIMITS.group).default(1),
      rolled: z.boolean().default(false),
    }),
  ),
  'library.save': returns<number>()(z.strictObject({ id: id.optional(), creature: creatureInput })),
  /** Saves creatures of the open campaign as a party, at full health. */
  'library.saveParty': returns<number>()(
    z.strictObject({ name, ids: z.array(id).min(1).max(LIMITS.creatures) }),
  ),
  'library.delete': returns<null>()(z.strictObject({ id })),
  'library.undo': returns<string>()(nothing),
  'library.redo': returns<string>()(nothing),
  /** The creatures that match, as CSV. */
  'library.export': returns<string>()(z.strictObject(filter)),
}

/** An import is read once, previewed with any choices, and then committed. */
export const importMethods = {
  'import.read': returns<Preview>()(
    z.strictObject({ sources: z.array(source).min(1).max(IMPORT_LIMITS.files) }),
  ),
  'import.revise': returns<Preview>()(z.strictObject({ id, choices })),
  'import.commit': returns<Imported>()(
    z.strictObject({ id, choices: choices.prefault({}), to: z.enum(['library', 'table', 'both']) }),
  ),
}

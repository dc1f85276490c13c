import type { Input, MethodName } from '../contract'
import type { CreatureInput } from '../contract/creature'
import type { CreatureView, RulesView } from '../contract/views'
import type { Profile, Sheet } from '../engine/sheet'

/** A creature as the command bar knows it. */
export interface Known {
  id: number
  profile: Profile
  sheet: Sheet
  view: CreatureView
  fighting: boolean
  initiative: number | null
}

export interface NamedCommand {
  name: string
  does: string
  aliases?: string[]
}

/** All that a line is read against. */
export interface Scope {
  /** Those on the table, in the order shown. */
  creatures: readonly Known[]
  aside: readonly Known[]
  /** Whom a line with no name means. */
  subjects: readonly Known[]
  acting?: Known
  owing: readonly Known[]
  /** Fighters whose initiative the table still owes. */
  unrolled: readonly Known[]
  rules: RulesView
  plans: readonly { id: number; name: string }[]
  paused: readonly { id: number; name: string }[]
  commands: readonly NamedCommand[]
}

export type Call = { [Name in MethodName]: { kind: 'call'; method: Name; input: Input<Name> } }[MethodName]

export type Intent =
  | Call
  | { kind: 'named'; name: string; ids?: number[] }
  | { kind: 'select'; ids: number[] }
  /** Creatures that the library must supply first. */
  | { kind: 'recruit'; name: string; count: number; rolled: boolean; changes: Partial<CreatureInput> }

/** What Enter will do. */
export interface Meaning {
  preview: string
  intent: Intent
  /** A word that the GM may want to add, and why. */
  offer?: { word: string; why: string }
}

export function calling<Name extends MethodName>(method: Name, input: Input<Name>, preview: string): Meaning {
  return { preview, intent: { kind: 'call', method, input } as Call }
}

export const idsOf = (creatures: readonly Known[]): number[] => creatures.map(({ id }) => id)

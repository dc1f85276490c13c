import type { Amendment, StoredFact } from '../engine/facts'

/** A fact with the GM's amendments applied. */
export interface Entry extends StoredFact {
  note?: string
  gmNote?: string
  /** Its first wording, if the GM has corrected it. */
  original?: string
  struck?: boolean
  /** The game time at which an injury or scar was recorded as healed. */
  healedAt?: number
}

export interface Amended extends Amendment {
  healedAt?: number
}

/** Every amendment to each fact, later ones overriding earlier ones. */
export function gatherAmendments(amendments: StoredFact[]): Map<number, Amended> {
  const gathered = new Map<number, Amended>()
  for (const { at, data: { about = 0, changes = {} } = {} } of amendments) {
    const healing = changes.healed === undefined ? {} : { healedAt: changes.healed ? at : undefined }
    gathered.set(about, { ...gathered.get(about), ...changes, ...healing })
  }
  return gathered
}

export function amended(fact: StoredFact, changes: Amended | undefined): Entry {
  if (!changes) return fact
  const { text = fact.text, gmOnly = fact.gmOnly, note, gmNote, struck, healedAt } = changes
  const data = { ...fact.data }
  for (const key of ['by', 'type', 'title', 'part', 'side'] as const)
    if (changes[key] !== undefined) Object.assign(data, { [key]: changes[key] || undefined })
  const original = text === fact.text ? undefined : fact.text
  return { ...fact, text, gmOnly, data, note, gmNote, struck, healedAt, original }
}

/** An entry as an amendment that would change nothing. */
export function asAmendment(entry: Entry): Amendment & Required<Pick<Amendment, 'part' | 'side'>> {
  const { text, note = '', gmNote = '', gmOnly = false, struck = false, healedAt, data = {} } = entry
  const { by = '', type = '', title, part = null, side = null } = data
  return { text, note, gmNote, gmOnly, struck, healed: healedAt !== undefined, by, type, title, part, side }
}

/** An incident's fall or end stands for all of it, when it is hidden or struck out. */
export const boundsIncident = ({ kind, incident }: StoredFact): boolean =>
  incident !== undefined && (kind === 'fall' || kind === 'recovery' || kind === 'death')

/** What an entry is, whether play recorded it or the GM added it. */
export const natureOf = ({ kind, data }: StoredFact): string => data?.as ?? kind

export const canHeal = (fact: StoredFact): boolean => ['injury', 'scar'].includes(natureOf(fact))

export const byId = (a: { id: number }, b: { id: number }): number => a.id - b.id

/** Whether it changed a character's fate. */
export const isTurning = (fact: StoredFact): boolean =>
  boundsIncident(fact) || ['raise', 'injury', 'scar', 'vision'].includes(fact.kind)

/** A correction stands as it was made, and a game session is described on its own page. */
export const canAmend = ({ kind }: StoredFact): boolean => !['amendment', 'journal', 'session'].includes(kind)

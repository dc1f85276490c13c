import { refuse } from '../engine/refusal'
import { SAVE_NAMES, SAVES, type Save } from '../engine/sheet'
import { calling, type Meaning } from './scope'
import type { Said } from './verbs'
import { isInteger } from './words'

export const saveNamed = (word: string): Save | undefined =>
  SAVES.find((save) => word === save || word === SAVE_NAMES[save].toLowerCase())

/** Reads "will dc 14" or "fort save 15". "will 14" alone is a change to the sheet. */
export function readSave({ words, ids, who }: Said): Meaning | undefined {
  const lower = words.map((word) => word.toLowerCase())
  const left = lower.filter((word) => !/^(saves?|dc|vs|rolls?)$/.test(word))
  const [name = '', dc, more] = left
  const which = saveNamed(name)
  if (!which || more || (dc && (left.length === lower.length || !/^\d+$/.test(dc)))) return undefined
  if (!isInteger(dc)) refuse(`Give the DC, such as ${which} dc 15.`)
  return calling(
    'roll.save',
    { ids, which, dc: Number(dc) },
    `${who}: ${SAVE_NAMES[which]} save against DC ${Number(dc)}`,
  )
}

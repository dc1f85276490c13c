export interface StatLine {
  label: string
  pieces: { text: string; formula?: string }[]
}

const DICE = String.raw`\b\d{0,3}d\d{1,3}(?:[+−–-]\d{1,4})?(?!\w)`
/** A bonus that is rolled on a d20: one of an attack, a save or initiative. */
const BONUS = String.raw`(?<=\b(?:Fort|Ref|Will|Init|Initiative):? )[+−–-]\d{1,2}\b|[+−–-]\d{1,2}(?=(?:/[+−–-]\d{1,2}){0,5} (?:melee|ranged|touch|to hit))`
const ROLLABLE = new RegExp(`(${DICE}|${BONUS})`)

/** Cuts a stat block into lines, each with its label and the pieces that can be rolled. */
export function statLines(block: string): StatLine[] {
  return block
    .split('\n')
    .filter((line) => line.trim())
    .map((line) => {
      const label = /^[\p{L}/ ]{2,24}:/u.exec(line)?.[0] ?? ''
      const pieces = line.split(ROLLABLE).map((text, index) => {
        const plain = text.replace(/[−–]/, '-')
        if (index % 2 === 1) return { text, formula: text.includes('d') ? plain : `d20${plain}` }
        return { text: index === 0 ? text.slice(label.length) : text }
      })
      return { label, pieces }
    })
}

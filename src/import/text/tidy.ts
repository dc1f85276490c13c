import { plainDashes, plainLetters } from '../values'

/** A hyphen after one of these is the word's own, even at the end of a line. */
const COMPOUND = /\b(?:flat|low|half|non|spell|mind|medium|two|one|all)$/i

/** The text as the patterns read it, at the same length: one kind of dash, bracket and separator. */
export const plainMarks = (text: string): string =>
  plainDashes(text)
    .replace(/ \|(?=\s)/g, '; ')
    .replace(/\[(?=[A-Z])/g, '(')

function withoutMarkup(line: string): string {
  const text = line.replace(/^(?:#{1,6}|>) |\*\*|__|<\/?(?:b|i|em|strong|sup)>/g, '')
  // A table that has been through a spreadsheet may have its cells in quotes.
  if (text.includes('\t')) return text.replace(/(?<=^|\t)"([^"\t]*)"(?=\t|$)/g, '$1')
  if (!text.startsWith('|')) return text
  return /^[|:\s-]+$/.test(text) ? '' : text.replace(/ ?\| ?/g, '\t')
}

/**
 * Pasted text, fit to show and to search: a wide gap is a tab, and no run of white space is long,
 * which keeps the patterns that read it linear.
 */
export const tidy = (text: string): string =>
  plainLetters(text.replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n'))
    .replace(/\[([^[\]]{1,80})\]\([^()]{1,200}\)/g, '$1')
    .split('\n')
    .map((line) =>
      withoutMarkup(line.trim())
        .trim()
        .replace(/\s{2,}/g, (gap) => {
          const tabs = gap.replace(/[^\t]/g, '').slice(0, 12)
          return tabs || (gap.length > 2 ? '\t' : ' ')
        }),
    )
    .join('\n')
    .replace(/(?<=[a-z])-\n(?=[a-z])/g, (_, at: number, all: string) =>
      COMPOUND.test(all.slice(Math.max(0, at - 8), at)) ? '-' : '',
    )
    .replace(/(?<=Hit Dice:\s)HD /g, '')
    .replace(/\n{3,}/g, '\n\n')

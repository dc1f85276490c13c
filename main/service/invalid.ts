import type { z } from 'zod'
import { refuse } from '../../src/engine/refusal'
import { capitalised } from '../../src/engine/words'

const UNITS: Record<string, string> = { string: ' characters', array: ' entries' }

/** The limits that a GM can run into, in plain words. A schema's own message comes before these. */
function wording(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === 'too_big') return `It can be at most ${issue.maximum}${UNITS[issue.origin] ?? ''}`
  if (issue.code !== 'too_small') return undefined
  if (issue.origin in UNITS) return issue.minimum === 1 ? 'It cannot be empty' : undefined
  return `It must be ${issue.inclusive ? 'at least' : 'more than'} ${issue.minimum}`
}

/** A method's input, or a refusal that names the field at fault. */
export function parseInput(schema: z.ZodType, input: unknown): unknown {
  const { success, data, error } = schema.safeParse(input, { error: wording })
  if (success) return data
  const [issue] = error.issues
  const field = issue?.path.findLast((key) => typeof key === 'string')
  const why = capitalised(issue?.message.slice(0, 200) ?? 'Invalid input')
  refuse(`${field ? `"${field.slice(0, 40)}" is not valid. ` : ''}${why}.`, 'invalid')
}

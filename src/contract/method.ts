import type { z } from 'zod'

export interface Method<Input extends z.ZodType = z.ZodType, Result = unknown> {
  input: Input
  /** Carries the result's type; never set. */
  result?: Result
}

/** Declares a method: `returns<Result>()(inputSchema)`. */
export const returns =
  <Result>() =>
  <Input extends z.ZodType>(input: Input): Method<Input, Result> => ({ input })

/** Failures travel as values, because IPC keeps only a thrown error's message. */
export type Reply<Result = unknown> =
  { ok: true; value: Result } | { ok: false; code: string; message: string }

/** The player display may only read its own view. */
export type Audience = 'gm' | 'players'

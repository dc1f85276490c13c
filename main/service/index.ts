import type { Audience, Reply } from '../../src/contract/method'
import type { Push } from '../../src/contract/push'

export interface ServiceOptions {
  /** Holds preferences, the library, backups and the error log. */
  dataFolder: string
  /** Where new campaigns go by default. */
  campaignFolder: string
  /** Fixes Brink's dice, for the demo and tests. */
  seed?: number
}

export interface Service {
  /** Validates and runs one call. It never rejects. */
  call(method: unknown, input: unknown, audience?: Audience): Promise<Reply>
  /** The listener first gets the pushes that describe the present state. Returns the way to stop. */
  subscribe(audience: Audience, listener: (push: Push) => void): () => void
  close(): Promise<void>
}

export function createService(options: ServiceOptions): Service {
  return {
    call: (method) =>
      Promise.resolve({ ok: false, code: 'unknown', message: `Brink has no method ${String(method)}.` }),
    subscribe(_audience, listener) {
      listener({ kind: 'campaign', campaign: null })
      return () => void options
    },
    close: () => Promise.resolve(),
  }
}

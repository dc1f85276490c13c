export interface Listeners<Value> {
  add: (listener: (value: Value) => void) => () => void
  tell: (value: Value) => void
}

/** Values told before anyone listens are kept for the first listener. */
export function createListeners<Value>(): Listeners<Value> {
  const listeners = new Set<(value: Value) => void>()
  let unheard: Value[] | null = []
  return {
    add(listener) {
      listeners.add(listener)
      const backlog = unheard ?? []
      unheard = null
      for (const value of backlog) listener(value)
      return () => void listeners.delete(listener)
    },
    tell(value) {
      unheard?.push(value)
      for (const listener of [...listeners]) {
        // One faulty listener must not cost the others a push, or a caller its reply.
        try {
          listener(value)
        } catch (error) {
          reportError(error)
        }
      }
    },
  }
}

import { z } from 'zod'
import type { HostMessage } from '../../src/contract/host'
import type { Audience } from '../../src/contract/method'
import type { Service } from '../service'

/** A page is blocked during an exchange, so a slow call's reply goes the usual way. */
const LONGEST_HOLD_MS = 12

const callSchema = z.object({ id: z.int(), method: z.string(), input: z.unknown().optional() })

export interface Page {
  /** Takes one call from the page. False if the text is not a call. */
  receive: (text: string) => boolean
  /**
   * Takes a call that came by another way, and gives the next messages instead of delivering them; if none
   * come soon, an empty list. Takes nothing, and gives undefined, while anything is still in transit.
   */
  exchange: (text: string, traffic: string) => Promise<string> | undefined
  send: (message: HostMessage) => void
  leave: () => void
}

function readCall(text: string): z.infer<typeof callSchema> | undefined {
  try {
    return callSchema.parse(JSON.parse(text))
  } catch {
    return undefined
  }
}

/** Joins one page to the service, over any ordered carrier of text: a WebSocket or an IPC port. */
export function joinPage(service: Service, audience: Audience, deliver: (messages: string) => void): Page {
  const outbox: string[] = []
  /** Calls taken and lists of messages sent. The page keeps the same counts. */
  let [calls, lists] = [0, 0]
  let divert: ((messages: string) => void) | undefined

  function flush(): void {
    const carry = divert ?? deliver
    divert = undefined
    lists++
    carry(`[${outbox.splice(0).join()}]`)
  }

  function send(message: HostMessage): void {
    if (outbox.push(JSON.stringify(message)) === 1) setImmediate(flush)
  }

  function receive(text: string): boolean {
    const call = readCall(text)
    if (!call) return false
    calls++
    void service.call(call.method, call.input, audience).then((reply) => send({ id: call.id, reply }))
    return true
  }

  function exchange(text: string, traffic: string): Promise<string> | undefined {
    if (traffic !== `${calls}.${lists}` || !receive(text)) return undefined
    return new Promise((answer) => {
      divert = answer
      setTimeout(() => {
        if (divert === answer && outbox.length === 0) flush()
      }, LONGEST_HOLD_MS)
    })
  }

  return { receive, exchange, send, leave: service.subscribe(audience, (push) => send({ push })) }
}

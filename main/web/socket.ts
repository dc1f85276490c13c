import type { WebSocket } from 'ws'
import { z } from 'zod'
import type { SocketMessage } from '../../src/contract/host'
import type { Audience } from '../../src/contract/method'
import type { Service } from '../service'

const INVALID_DATA = 1007
const callSchema = z.object({ id: z.int(), method: z.string(), input: z.unknown().optional() })

function readCall(data: Buffer): z.infer<typeof callSchema> | undefined {
  try {
    return callSchema.parse(JSON.parse(data.toString()))
  } catch {
    return undefined
  }
}

/** Joins one page to the service. Returns the way to send it a message. */
export function joinPage(
  socket: WebSocket,
  service: Service,
  audience: Audience,
): (message: SocketMessage) => void {
  const outbox: string[] = []
  const flush = (): void => socket.send(`[${outbox.splice(0).join()}]`)

  function send(message: SocketMessage): void {
    if (outbox.push(JSON.stringify(message)) === 1) setImmediate(flush)
  }

  socket.on('message', (data: Buffer) => {
    const call = readCall(data)
    if (!call) socket.close(INVALID_DATA, 'A call is JSON with an id, a method and an input.')
    else void service.call(call.method, call.input, audience).then((reply) => send({ id: call.id, reply }))
  })
  // `ws` has already closed a socket that broke the protocol or the size limit.
  socket.on('error', () => undefined)
  socket.on(
    'close',
    service.subscribe(audience, (push) => send({ push })),
  )
  return send
}

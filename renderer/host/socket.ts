import { failure, MESSAGE_BYTES, type SocketMessage } from '../../src/contract/host'
import type { Reply } from '../../src/contract/method'
import type { Link, LinkEvents } from './types'

const RETRY_MS = { first: 100, most: 2000 }

export const OFFLINE = failure(
  'offline',
  'Brink is not running. Start it again and use the page that it opens.',
)
const CUT_OFF = failure('offline', 'The connection to Brink was lost. Check the log before you repeat that.')
const TOO_LARGE = failure('too-large', `Brink takes at most ${MESSAGE_BYTES / 2 ** 20} MB at once.`)

/** UTF-8 spends at most three bytes on a UTF-16 unit, so short texts need no measuring. */
const fits = (text: string): boolean =>
  text.length * 3 <= MESSAGE_BYTES || new Blob([text]).size <= MESSAGE_BYTES

/** Carries calls and pushes over one WebSocket, which reconnects by itself. */
export function openSocket(
  url: string,
  events: LinkEvents & { displayUrl: (url: string) => void },
): Link['call'] {
  const waiting = new Map<number, (reply: Reply) => void>()
  const unsent: string[] = []
  let lastId = 0
  let retryMs = RETRY_MS.first
  let connected: boolean | undefined
  let socket = connect()

  function report(state: boolean): void {
    if (state === connected) return
    connected = state
    events.connection(state)
  }

  function receive(message: SocketMessage): void {
    if ('push' in message) events.push(message.push)
    else if ('displayUrl' in message) events.displayUrl(message.displayUrl)
    else {
      waiting.get(message.id)?.(message.reply)
      waiting.delete(message.id)
    }
  }

  function connect(): WebSocket {
    const next = new WebSocket(url)
    next.onopen = () => {
      retryMs = RETRY_MS.first
      for (const text of unsent.splice(0)) next.send(text)
      report(true)
    }
    next.onmessage = ({ data }: MessageEvent<string>) =>
      (JSON.parse(data) as SocketMessage[]).forEach(receive)
    next.onclose = () => {
      // Nothing is sent twice: a blow that may have been saved must not land again.
      for (const answer of waiting.values()) answer(connected ? CUT_OFF : OFFLINE)
      waiting.clear()
      unsent.length = 0
      report(false)
      setTimeout(() => (socket = connect()), retryMs)
      retryMs = Math.min(retryMs * 2, RETRY_MS.most)
    }
    return next
  }

  return (method, input) =>
    new Promise((answer) => {
      const text = JSON.stringify({ id: ++lastId, method, input })
      if (connected === false) answer(OFFLINE)
      else if (!fits(text)) answer(TOO_LARGE)
      else {
        waiting.set(lastId, answer)
        if (connected) socket.send(text)
        else unsent.push(text)
      }
    })
}

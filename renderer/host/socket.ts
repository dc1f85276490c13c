import type { Caller } from './caller'

const RETRY_MS = { first: 100, most: 2000 }

/**
 * Blocks on purpose, for a few milliseconds: Chromium starts a frame as soon as a key's handler returns, and a
 * reply that misses it waits a whole interval. Gives the host's messages, or nothing if it did not take the call.
 */
function exchange(query: string, call: string): string {
  const request = new XMLHttpRequest()
  request.open('POST', `/exchange?${query}`, false)
  request.send(call)
  return request.status === 200 ? request.responseText : ''
}

/** Carries a caller over a WebSocket, and opens another whenever that one closes. */
export function keepConnected(token: string, caller: Caller, retryMs = RETRY_MS.first): void {
  const query = `token=${token}&page=${crypto.randomUUID()}`
  const socket = new WebSocket(`ws://${location.host}/socket?${query}`)
  /** Calls sent and lists of messages received: if the host's counts agree, nothing can be overtaken. */
  let [calls, lists] = [0, 0]

  function receive(messages: string): void {
    lists++
    caller.receive(messages)
  }

  function send(call: string, atTable = false): void {
    let messages: string
    try {
      messages = atTable ? exchange(`${query}&traffic=${calls}.${lists}`, call) : ''
    } catch {
      // The call may have been taken, and its changes lost on the way: only starting afresh is safe.
      socket.close()
      return
    }
    calls++
    if (messages) receive(messages)
    else socket.send(call)
  }

  socket.onopen = () => {
    retryMs = RETRY_MS.first
    caller.opened(send)
  }
  socket.onmessage = ({ data }: MessageEvent<string>) => receive(data)
  socket.onclose = () => {
    caller.closed()
    setTimeout(() => keepConnected(token, caller, Math.min(retryMs * 2, RETRY_MS.most)), retryMs)
  }
}

import { randomUUID } from 'node:crypto'
import { protocol } from 'electron'
import { serveBundle } from '../host/bundle'

const SCHEME = 'brink'
export const APP_URL = `${SCHEME}://app/`

/** Documents being printed, by URL. They have an origin of their own, and are too long for a data: URL. */
const documents = new Map<string, string>()

/** Call once, before `ready`. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ])
}

export function serveScheme(): void {
  protocol.handle(SCHEME, ({ url }) => {
    if (url.startsWith(APP_URL)) return serveBundle(url)
    const html = documents.get(url)
    return new Response(html, {
      status: html ? 200 : 404,
      headers: { 'Content-Type': 'text/html; charset=utf-8' },
    })
  })
}

/** Serves a document for as long as the job takes. */
export async function withDocumentUrl<Value>(
  html: string,
  job: (url: string) => Promise<Value>,
): Promise<Value> {
  const url = `${SCHEME}://document/${randomUUID()}`
  documents.set(url, html)
  try {
    return await job(url)
  } finally {
    documents.delete(url)
  }
}

import { execFile } from 'node:child_process'
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import type { Paper } from '../../src/contract/host'
import { printable } from '../../src/print/printable'
import { findBrowser } from './find-browser'

const TIME_LIMIT_MS = 120_000
const QUIET = [
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
]

/** Typesets a self-contained document. Throws a sentence for the GM if it cannot. */
export async function htmlToPdf(html: string, paper: Paper): Promise<Buffer<ArrayBuffer>> {
  const browser = findBrowser()
  if (!browser)
    throw new Error('Saving a PDF needs Chrome, Chromium or Edge; install one, or print the page instead.')
  const folder = await mkdtemp(join(tmpdir(), 'brink-pdf-'))
  const [source, target] = [join(folder, 'page.html'), join(folder, 'page.pdf')]
  try {
    await writeFile(source, printable(html, paper))
    await promisify(execFile)(
      browser,
      [
        '--headless',
        '--disable-gpu',
        ...QUIET,
        ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
        `--user-data-dir=${join(folder, 'profile')}`,
        '--no-pdf-header-footer',
        `--print-to-pdf=${target}`,
        pathToFileURL(source).href,
      ],
      { timeout: TIME_LIMIT_MS },
    )
    return await readFile(target)
  } catch (cause) {
    throw new Error(`The PDF could not be made with ${browser}.`, { cause })
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 5 })
  }
}

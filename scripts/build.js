// Builds into out/, unless it already holds these very sources. Silent unless the build fails.
import { spawnSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

const root = fileURLToPath(new URL('..', import.meta.url))
const stampFile = join(root, 'out', '.sources')
const FOLDERS = ['src', 'main', 'renderer', 'resources']
const FILES = ['package.json', 'package-lock.json', 'electron.vite.config.ts', 'svelte.config.js']

/** @returns {string} a text that changes whenever a source does */
function stamp() {
  const nested = FOLDERS.flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' }).map((file) => join(folder, file)),
  )
  return [...FILES, ...nested]
    .map((file) => `${file} ${statSync(join(root, file), { throwIfNoEntry: false })?.mtimeMs}`)
    .join('\n')
}

/** @returns {void} */
export function buildIfStale() {
  const sources = stamp()
  if (existsSync(stampFile) && readFileSync(stampFile, 'utf8') === sources) return
  rmSync(stampFile, { force: true })
  const builder = join(root, 'node_modules/electron-vite/bin/electron-vite.js')
  const build = spawnSync(process.execPath, [builder, 'build', '--logLevel', 'warn'], {
    cwd: root,
    encoding: 'utf8',
    // A test runner's NODE_ENV would otherwise give a development build.
    env: { ...process.env, NODE_ENV: 'production' },
  })
  if (build.status !== 0) {
    process.stderr.write(`${build.stdout}${build.stderr}Brink could not be built.\n`)
    process.exit(1)
  }
  writeFileSync(stampFile, sources)
}

if (process.argv[1] === fileURLToPath(import.meta.url)) buildIfStale()

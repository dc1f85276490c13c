#!/usr/bin/env node
// SQLite's binding crashes before Node 22, so an older Node hands over to the one installed with Brink.
import { spawn } from 'node:child_process'
import nodeModule from 'node:module'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

if (Number.parseInt(process.versions.node) >= 22) {
  nodeModule.enableCompileCache?.()
  await import(new URL('../out/main/cli.js', import.meta.url).href)
} else {
  const require = nodeModule.createRequire(import.meta.url)
  const manifest = require.resolve('node/package.json')
  const node = join(dirname(manifest), require(manifest).bin.node)
  const child = spawn(node, [fileURLToPath(import.meta.url), ...process.argv.slice(2)], { stdio: 'inherit' })
  for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP'])) {
    process.on(signal, () => child.kill(signal))
  }
  child.on('error', () => {
    console.error('Brink needs Node 22 or later, and its own copy was not installed.')
    process.exit(1)
  })
  child.on('exit', (code) => process.exit(code ?? 1))
}

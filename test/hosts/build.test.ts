import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'

const built = (path: string) => readFileSync(join(import.meta.dirname, '../../out', path), 'utf8')

test('the build carries the notices of its libraries and fonts', () => {
  expect(built('main/LICENSES.md')).toContain('## zod')
  expect(built('renderer/LICENSES.md')).toContain('## svelte')
  expect(built('renderer/FONT-LICENSES.md')).toContain('SIL Open Font License')
})

test('the pages take only types from the contract, and so load no zod', () => {
  expect(built('renderer/LICENSES.md')).not.toContain('## zod')
})

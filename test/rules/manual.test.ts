import { readFileSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { FOLDER, rulePages } from '../../scripts/rule-pages'

test('the manual’s pages on the rules are up to date', async () => {
  const read = (name: string) => readFileSync(join(FOLDER, name), 'utf8').replaceAll('\r\n', '\n')
  const written = new Map(readdirSync(FOLDER).map((name) => [name, read(name)]))
  expect(written, 'run `npm run docs:rules`').toEqual(await rulePages())
})

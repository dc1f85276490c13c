import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { makeHome, removeHome, runBrink } from '../support/brink'

const home = makeHome()
afterAll(() => removeHome(home))

function replay(scenarios: unknown, ...options: string[]) {
  writeFileSync(join(home, 'cases.json'), JSON.stringify(scenarios))
  return runBrink(home, ['replay', 'cases.json', ...options])
}

const bleeding = (last: object) => ({
  name: 'Bleeding',
  rules: 'standard',
  character: { maxHp: 12 },
  steps: [
    { do: 'damage', amount: 14 },
    { do: 'wait', rounds: 2, rolls: { stabilise: [55, 7] }, ...last },
  ],
})

test('--check passes the worked cases', () => {
  const run = runBrink(home, ['replay', join(import.meta.dirname, '../rules/worked.json'), '--check'])
  expect(run).toMatchObject({ status: 0, stdout: '19 passed, 0 failed\n' })
})

test('--check fails on a wrong value, and on a refusal that did not come', () => {
  const run = replay(
    [
      bleeding({ expect: { hp: -4 } }),
      bleeding({ expect: { hp: -3 } }),
      bleeding({ expect: { refused: true } }),
    ],
    '--check',
  )
  expect(run.status).toBe(1)
  expect(run.stdout.split('\n')).toEqual([
    'Bleeding, step 2: hp is -3, not -4.',
    'Bleeding, step 2: refused is false, not true.',
    '1 passed, 2 failed',
    '',
  ])
})

test('a scenario that cannot be played ends with its error, and the others go on', () => {
  const rolls = [[55], [7, 7], [101, 7], [55, 7]]
  const run = replay(rolls.map((stabilise) => bleeding({ rolls: { stabilise } })))
  expect(JSON.parse(run.stdout).map((states: object[]) => states[1])).toEqual([
    { error: 'A "stabilise" roll is missing.' },
    { error: 'A "stabilise" roll is unused.' },
    { error: 'A d100 shows 1 to 100, not 101.' },
    { hp: -3, maxHp: 12, status: 'stable', conscious: false, threshold: -10 },
  ])
})

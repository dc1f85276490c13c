import { setImmediate as flushed } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { joinPage } from '../../main/host/page'
import { newGame } from '../support/game'

const roll = (id: number) => JSON.stringify({ id, method: 'roll.free', input: { formula: `${id}` } })

async function joined() {
  const game = await newGame('standard')
  const delivered: string[] = []
  const page = joinPage(game.service, 'gm', (messages) => delivered.push(messages))
  await flushed()
  return { game, page, delivered }
}

test('an exchange gives a call’s changes and reply, which are not delivered again', async () => {
  const { page, delivered } = await joined()
  expect(JSON.parse((await page.exchange(roll(7), '0.1'))!)).toMatchObject([
    { push: { kind: 'table' } },
    { id: 7, reply: { value: 7 } },
  ])
  page.receive(roll(8))
  await expect.poll(() => delivered).toHaveLength(2)
  expect(delivered[1]).toContain('"value":8')
})

test.each(['1.1', '0.0', '1.0', ''])(
  'with traffic %s, something is in transit and nothing is taken',
  async (traffic) => {
    const { game, page } = await joined()
    const before = game.log()
    expect(page.exchange(roll(7), traffic)).toBeUndefined()
    await flushed()
    expect(game.log()).toEqual(before)
  },
)

test('a slow call releases the page, and is answered the usual way', async () => {
  const delivered: string[] = []
  const slow = Promise.withResolvers()
  const page = joinPage({ call: () => slow.promise, subscribe: () => () => {} }, 'gm', (messages) =>
    delivered.push(messages),
  )
  expect(await page.exchange(roll(1), '0.0')).toBe('[]')
  slow.resolve({ ok: true, value: 1 })
  await expect.poll(() => delivered).toEqual(['[{"id":1,"reply":{"ok":true,"value":1}}]'])
})

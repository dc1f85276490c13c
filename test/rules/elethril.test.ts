import { expect, test } from 'vitest'
import { DAY, MINUTE, newGame } from '../support/game'

async function underTreatment() {
  const g = await newGame('elethril')
  const [mira, tor] = [await g.add('Mira'), await g.add('Tor')]
  await g.hit(mira, 22)
  await g.treat(mira, 'treat', tor)
  return { g, mira, tor }
}

test('wounds are told by the share of hit points left', async () => {
  const g = await newGame('elethril')
  const mira = await g.add('Mira')
  const words = []
  for (const amount of [5, 5, 5, 1]) words.push((await g.hit(mira, amount)) ?? g.see(mira).wounds)
  expect(words).toEqual(['No physical harm', 'Scratched', 'Wounded', 'Severely wounded'])
})

test.for(['mira', 'tor'] as const)('an attack that misses %s interrupts the treatment', async (who) => {
  const { g, ...pair } = await underTreatment()
  await g.call('hp.missed', { ids: [pair[who]] })
  expect(g.see(pair.mira)).toMatchObject({ hp: -3, status: 'dying', work: [] })
})

test('treatment is handed over, but not begun again by the same healer', async () => {
  const { g, mira, tor } = await underTreatment()
  await expect(g.treat(mira, 'treat', tor)).rejects.toThrow('Tor is already at it.')
  await g.treat(mira, 'treat', await g.add('Ana'))
  expect(g.see(mira)).toMatchObject({ hp: -2, work: [{ workers: [{ name: 'Ana' }] }] })
})

test('correcting the healer’s earlier save does not interrupt them', async () => {
  const g = await newGame('elethril')
  const [mira, tor] = [await g.add('Mira', { hp: -2 }), await g.add('Tor')]
  await g.hit(tor, 6, { save: { which: 'ref', dc: 15, passes: 'half' } })
  await g.roll(tor, 'save', 2)
  await g.treat(mira, 'treat', tor)
  await g.call('roll.correct', { creature: tor, step: g.see(tor).correctable!, index: 0, face: 20 })
  expect([g.see(tor).hp, g.see(mira).status]).toEqual([17, 'stable'])
})

test('a blow that fells the healer interrupts only once', async () => {
  const { g, mira, tor } = await underTreatment()
  await g.hit(tor, 21)
  expect(g.see(mira)).toMatchObject({ hp: -3, status: 'dying' })
})

test('patient and healer can be set aside and brought back together at no cost', async () => {
  const { g, mira, tor } = await underTreatment()
  await g.call('creature.setAside', { ids: [tor, mira], as: 'absent' })
  await g.wait(DAY)
  await g.call('creature.bringBack', { ids: [mira, tor] })
  expect(g.see(mira)).toMatchObject({ hp: -2, status: 'stable', work: [{ action: 'treat' }] })
})

test('the XP shows its sum, and a voided day gives −4 until its end', async () => {
  const g = await newGame('elethril')
  const mira = await g.add('Mira')
  await g.hit(mira, 25)
  await g.heal(mira, 6)
  await g.roll(mira, 'coma', 3)
  expect(g.facts().find(({ data }) => data?.stat === 'xp')?.detail).toBe(
    '1000 (5 × 200 for points below 0) + 400 (1 × 400 for maximum hp lost)',
  )
  await g.wait(DAY / 2)
  await g.act(mira, 'exert')
  expect(g.see(mira).effects).toMatchObject([{ summary: '−4 attacks, −4 checks', left: '12 hours' }])
})

test('a wait for fitness goes through coma, rest, the day after, and bed rest', async () => {
  const g = await newGame('elethril')
  const mira = await g.add('Mira', { maxHp: 7 })
  await g.hit(mira, 8)
  await g.heal(mira, 2)
  await g.roll(mira, 'coma', 2)
  await g.act(mira, 'bed-rest')
  expect(await g.call('clock.forecast', {})).toMatchObject([{ awake: 20 * MINUTE, fit: 4 * DAY }])
  await g.call('clock.wait', { goal: 'fit' })
  expect(g.seen.table.wait?.pause?.reason).toBe('Mira has woken.')
  await g.call('clock.resume', {})
  expect([g.see(mira).hp, g.seen.table.clock]).toEqual([7, 4 * DAY])
})

test('initiative is a d10 each round, lowest first, and is not asked of the fallen', async () => {
  const g = await newGame('elethril')
  const [mira, tor, ana] = [await g.add('Mira'), await g.add('Tor'), await g.add('Ana', { hp: 0 })]
  const give = (id: number, initiative: number) =>
    g.call('encounter.initiative', { values: [{ id, initiative }] })
  await g.start(ana, mira, tor)
  expect(g.order()).toEqual(['Tor', 'Mira', 'Ana'])
  await g.next(3)
  expect([g.fight().round, g.fight().turn, g.seen.table.clock]).toEqual([2, null, MINUTE])
  await give(mira, -2)
  await give(tor, -1)
  expect(g.acting()).toBe('Mira')
  await give(tor, -3)
  expect(g.acting()).toBe('Tor')
  await g.next(3)
  expect(g.see(ana).hp).toBe(-2)
})

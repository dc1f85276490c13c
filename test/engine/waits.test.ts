import { expect, test } from 'vitest'
import { DAY, HOUR, MINUTE, newGame } from '../support/game'

const BRINK_ROLLS = { 'dice.whoRolls': 'brink' }

test('a wait never rolls a life away unasked, even where Brink rolls', async () => {
  const g = await newGame('standard', { ...BRINK_ROLLS, 'dying.chance': 0 })
  const mira = await g.add('Mira', { hp: -1 })
  await g.call('clock.wait', { seconds: HOUR })
  expect(g.see(mira)).toMatchObject({ hp: -9, owed: { lethal: true } })
  await g.call('roll.rest', {})
  expect([g.see(mira).status, g.seen.table.clock]).toEqual(['dead', HOUR])
})

test('a wait pauses before a death that no die announces, and goes on when told to', async () => {
  const g = await newGame('elethril', BRINK_ROLLS)
  const mira = await g.add('Mira', { hp: -2 })
  await g.call('clock.wait', { seconds: HOUR })
  expect(g.seen.table.wait?.pause?.reason).toBe('Mira will die in 1 round unless someone helps.')
  await g.call('clock.resume', {})
  expect(g.see(mira).status).toBe('dead')
})

test('a death that was headed off during the pause is warned of again', async () => {
  const g = await newGame('elethril', BRINK_ROLLS)
  const mira = await g.add('Mira', { hp: -9 })
  await g.call('clock.wait', { seconds: HOUR })
  await g.heal(mira, 3)
  await g.call('clock.resume', {})
  expect([g.see(mira).hp, g.seen.table.wait?.pause?.risks]).toEqual([-10, mira])
})

test('stopping a wait in a fight does not bring the death that it warned of', async () => {
  const g = await newGame('code-blue')
  const mira = await g.add('Mira', { hp: -10 })
  await g.start(mira)
  await g.call('clock.wait', { seconds: HOUR })
  expect(g.fight().round).toBe(20)
  await g.call('clock.stop', {})
  expect(g.see(mira).badges[0]?.countdown).toBe(1)
})

test('rolling the rest makes an hour of saves, and stops for a relapse', async () => {
  const g = await newGame('deaths-door', { 'dice.whoRolls': 'players' })
  const [mira, doc] = [await g.add('Mira'), await g.add('Doc')]
  await g.set(mira, { hp: -40, status: 'stable' })
  await g.call('clock.wait', { seconds: HOUR })
  await g.call('roll.rest', {})
  expect(g.seen.table.wait?.pause?.reason).toBe('Mira is dying.')
  await g.hit(doc, 21)
  expect(g.owed(doc)?.name).toBe('stay-awake')
  await g.call('roll.rest', {})
  expect(g.see(mira)).toMatchObject({ status: 'dying', owed: { lethal: true } })
})

test('a night heals once, however recent the wounds, and once a calendar day', async () => {
  const g = await newGame('standard')
  const mira = await g.add('Mira', { level: 2, hp: 5 })
  const night = async () => (await g.call('clock.wait', { goal: 'night' })) ?? g.see(mira).hp
  await g.wait(17 * HOUR)
  expect([await night(), await night()]).toEqual([7, 7])
  await g.wait(16 * HOUR - 6)
  expect(g.see(mira).hp).toBe(7)
  await g.wait(6)
  expect(g.see(mira).hp).toBe(9)
})

test('a wait for fitness ends when the forecast said, and not a year on for one who cannot heal', async () => {
  const g = await newGame('standard')
  await g.add('Mira', { level: 2, hp: 13 })
  await g.add('Golem', { con: null, int: null, hp: 5 })
  expect(await g.call('clock.forecast', {})).toMatchObject([
    { fit: 4 * DAY, needsLuck: false },
    { fit: null },
  ])
  await g.call('clock.wait', { goal: 'fit' })
  expect(g.seen.table.clock).toBe(4 * DAY)
  expect(g.log().at(-1)).toContain('Rest alone will not make everyone fit.')
  await expect(g.call('clock.wait', { goal: 'fit' })).rejects.toThrow('they need help')
})

test('timers stand still for one who is set aside', async () => {
  const g = await newGame('standard')
  const mira = await g.add('Mira')
  await g.effect(mira, { name: 'Hasted' }, 30 * MINUTE)
  await g.wait(10 * MINUTE)
  await g.call('creature.setAside', { ids: [mira], as: 'retired' })
  await g.wait(400 * DAY)
  await g.call('creature.bringBack', { ids: [mira] })
  expect(g.see(mira).effects[0]?.left).toBe('20 minutes')
})

test('one who is set aside can be edited and given XP, but not hurt', async () => {
  const g = await newGame('standard')
  const mira = await g.add('Mira')
  await g.call('creature.setAside', { ids: [mira], as: 'absent' })
  await g.edit(mira, { fort: 7 })
  await g.call('creature.award', { tally: 'xp', awards: [{ id: mira, amount: 300 }] })
  expect(g.sheet(mira)).toMatchObject({ fort: 7, xp: 300 })
  await expect(g.hit(mira, 1)).rejects.toThrow('Mira is set aside')
})

test('a wait pauses before a healer falls whose patient would die of it', async () => {
  const g = await newGame('code-blue')
  const [mira, doc] = [
    await g.add('Mira', { hp: -10 }),
    await g.add('Doc', { maxHp: 22, heal: 20, healRanks: 1 }),
  ]
  await g.effect(doc, { name: 'Poison', deals: '1' })
  await g.treat(mira, 'compressions', doc)
  await g.roll(mira, 'compressions', 20)
  await g.call('clock.wait', { seconds: HOUR })
  expect(g.seen.table.wait?.pause?.reason).toBe('Mira could die in 1 round, as Doc may have to stop helping.')
})

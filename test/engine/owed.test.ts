import { expect, test } from 'vitest'
import { newGame } from '../support/game'

test('by default players roll for their own characters, and Brink for the rest', async () => {
  const g = await newGame('deaths-door', { 'dice.whoRolls': 'players' })
  const [mira, guard] = [await g.add('Mira'), await g.add('Guard', { role: 'npc' })]
  await g.call('hp.damage', { targets: [{ id: mira }, { id: guard }], blows: ['21'] })
  expect([g.owed(mira)?.name, g.owed(guard)]).toEqual(['stay-awake', undefined])
})

test('turns go on past an owed roll, and what touches its creature follows it in order', async () => {
  const g = await newGame('standard')
  const [mira, tor] = [await g.add('Mira', { hp: -1 }), await g.add('Tor')]
  await g.start(mira, tor)
  await g.call('roll.putOff', { creature: mira })
  await g.next(2)
  await g.heal(mira, 4)
  expect(g.see(mira)).toMatchObject({ hp: -1, owed: { then: ['4 hp of healing'] } })
  await g.roll(mira, 'stabilise', 50, 50)
  expect(g.see(mira)).toMatchObject({ hp: 1, owed: undefined })
})

test('what waited behind a fatal roll is not applied, and the log says so', async () => {
  const g = await newGame('standard')
  const mira = await g.add('Mira', { hp: -9 })
  await g.wait(6)
  await g.heal(mira, 4)
  await g.roll(mira, 'stabilise', 50)
  expect(g.log().join('\n')).toContain('Not applied: 4 hp of healing. Mira is dead.')
})

test('a corrected face undoes a death, and the time since then passes again', async () => {
  const g = await newGame('standard')
  const mira = await g.add('Mira', { hp: -9 })
  await g.wait(3606)
  await g.roll(mira, 'stabilise', 70)
  await g.call('roll.correct', { creature: mira, step: g.see(mira).correctable!, index: 0, face: 7 })
  expect([g.see(mira).status, g.owed(mira)?.name]).toEqual(['stable', 'wake'])
  expect(g.facts().find(({ kind }) => kind === 'death')?.retracted).toBe(true)
  expect(g.log()).toContain("The GM corrects Mira's roll to stabilise: the face was 7, not 70.")
})

test('an overruled roll is recorded as such, and an old one cannot be corrected', async () => {
  const g = await newGame('standard')
  const mira = await g.add('Mira', { hp: -3 })
  await g.wait(6)
  await g.call('roll.answer', { creature: mira, overrule: 'pass' })
  expect(g.facts().find(({ kind }) => kind === 'roll')?.detail).toBe('Overruled by the GM')
  const step = g.see(mira).correctable!
  await g.heal(mira, 1)
  await expect(g.call('roll.correct', { creature: mira, step, index: 0, face: 50 })).rejects.toThrow(
    'More has happened',
  )
})

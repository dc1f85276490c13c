import { expect, test } from 'vitest'
import { newGame } from '../support/game'

async function ward() {
  const g = await newGame('deaths-door')
  const [mira, tor] = [await g.add('Mira', { hp: -1 }), await g.add('Tor', { hp: -1 })]
  const [nurse, doc] = [await g.add('Nurse', { heal: 2 }), await g.add('Doc', { heal: 4, kits: ['healers'] })]
  return { g, mira, tor, nurse, doc }
}

test('the best free healer comes first, and one who cannot says why', async () => {
  const { g, mira, tor, doc } = await ward()
  await g.act(mira, 'first-aid')
  expect(g.see(mira).work).toMatchObject([{ workers: [{ id: doc }], left: '10 rounds' }])
  const { actions } = await g.call('patient.view', { id: tor })
  expect(actions.find(({ id }) => id === 'first-aid')?.healers).toMatchObject([
    { name: 'Nurse', time: '10 rounds', assistedTime: '5 rounds', dc: 15, refusal: undefined },
    { name: 'Doc', refusal: 'Doc is busy with first aid for Mira.' },
    { refusal: 'Mira cannot act.' },
    { refusal: 'Tor cannot act.' },
  ])
})

test('work slows when its assistant leaves, and stops when its healer falls', async () => {
  const { g, mira, nurse, doc } = await ward()
  await g.treat(mira, 'first-aid', doc, nurse)
  await g.call('creature.remove', { ids: [nurse] })
  expect(g.see(mira).work[0]?.left).toBe('10 rounds')
  await g.hit(doc, 21)
  expect(g.see(mira).work).toEqual([])
})

test('work that waits behind a roll holds its healer, and stops if they have fallen meanwhile', async () => {
  const { g, mira, tor, doc } = await ward()
  await g.wait(6)
  await g.roll(tor, 'stabilise', 1)
  await g.treat(mira, 'first-aid', doc)
  await expect(g.treat(tor, 'first-aid', doc)).rejects.toThrow('busy')
  await g.effect(doc, { name: 'Paralysed' })
  await g.roll(mira, 'stabilise', 1)
  expect(g.see(mira).work).toEqual([])
  expect(g.log()).toContain('Doc stops first aid for Mira: Doc can no longer act.')
})

test('a healer whose patient is set aside is free, and is not taken back from new work', async () => {
  const { g, mira, tor, doc } = await ward()
  await g.treat(mira, 'first-aid', doc)
  await g.call('creature.setAside', { ids: [mira], as: 'absent' })
  await g.treat(tor, 'first-aid', doc)
  await g.call('creature.bringBack', { ids: [mira] })
  expect([g.see(mira).work.length, g.see(tor).work.length]).toEqual([0, 1])
})

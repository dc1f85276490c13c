import { newDesk, type Desk } from './desk'

/** Five creatures in mid-fight, of whom Wren (id 2) is dying. */
export async function inMidFight(rules: string, desk: Desk = newDesk()) {
  const { call } = desk
  await call('campaign.create', { name: 'Fens', rules })
  const hero = { role: 'pc', maxHp: 20, con: 14, level: 3, heal: 6, healRanks: 3, actionPoints: 2 } as const
  await call('creature.add', {
    creatures: [
      { ...hero, name: 'Mira', treatInjury: 6, kits: ['healers', 'medical', 'surgery', 'defibrillator'] },
      { ...hero, name: 'Wren' },
      { ...hero, name: 'Odile', role: 'npc' },
      { name: 'Goblin', maxHp: 6 },
      { name: 'Ogre', maxHp: 40 },
    ],
  })
  await call('encounter.start', {})
  await call('encounter.next', {})
  await call('hp.damage', { targets: [{ id: 2 }], blows: ['23'], type: 'slashing', by: 5 })
  return desk
}

import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import Papa from 'papaparse'
import { makeHome, removeHome, runBrink } from '../../test/support/brink'

const folder = resolve(process.argv[2] ?? '')
const _ = null

/** Name, hit points, initiative, Fortitude, Con and AC. */
// prettier-ignore
const RIGHT: Record<string, unknown[][]> = {
  'statblocks/01-table-owlbear.txt': [['Owlbear', 52, 1, 9, 21, 15]],
  'statblocks/02-table-tabs-wight.txt': [['Wight', 26, 1, 1, _, 15]],
  'statblocks/03-table-split-lines-cat.txt': [['Cat', 2, 2, 2, 10, 14]],
  'statblocks/04-table-wrapped-vrock.txt': [['Vrock', 115, 2, 14, 25, 22]],
  'statblocks/05-two-columns-with-prose-ogre.txt': [['Ogre', 29, -1, 6, 15, 16], ['Ogre, 4th-Level Barbarian', 79, 0, 12, 18, 19]],
  'statblocks/06-three-columns-air-elementals.txt': [['Air Elemental, Small', 9, 7, 0, 10, 17], ['Air Elemental, Medium', 26, 9, 3, 14, 18], ['Air Elemental, Large', 60, 11, 5, 16, 20]],
  'statblocks/07-later-layout-troll.txt': [['Troll', 63, 2, 11, 23, 16]],
  'statblocks/08-later-layout-flesh-golem.txt': [['Flesh Golem', 79, -1, 3, _, 18]],
  'statblocks/09-inline-advanced-mummy.txt': [['Mummy, Advanced', 120, -1, 8, _, 20]],
  'statblocks/10-inline-group-hobgoblins.txt': [6, 5, 8].map((hp) => ['Hobgoblin', hp, 1, 4, 14, 15]),
  'statblocks/11-modern-gnolls.txt': [['Gnoll', 11, 0, 4, 13, 11], ['Gnoll Strong Hero 2', 22, 0, 6, 13, 13]],
  'statblocks/12-modern-kobold.txt': [['Kobold', 2, 1, 0, 11, 13]],
  'statblocks/13-adnd2e-lines-invented.txt': [...[7, 6, 6, 3].map((hp) => ['Marsh raider', hp, _, _, _, 6]), ['Cellar lurker', 23, _, _, _, 4], ['Captain Orsolya', 52, _, _, 15, -1]],
  'd35e/gruk-the-barbarian.json': [['Gruk the Barbarian', 14, 1, 4, 14, 14]],
  'd35e/wight.json': [['Wight', 26, 1, 3, _, 15]],
  'd35e/heavy-war-horse.json': [['Paladin Mount, Heavy War Horse', 30, 1, 7, 17, 18]],
  'improved-initiative/sample_players.json': [['Gregorr', 12, -1, _, 15, 17], ['Shem', 11, -1, _, 15, 18], ['Underfoot', 9, 3, _, 12, 14], ['Ellumyr', 8, 2, _, 14, 12]],
  'improved-initiative/backup-current-assembled.json': [['Wolf', 13, 2, 5, 15, 14], ['Choker', 16, 6, 2, 13, 17], ['Gregorr', 12, -1, _, 15, 17], ['Shem', 11, -1, _, 15, 18]],
  'improved-initiative/backup-legacy-assembled.json': [['Boar', 25, 0, 6, 17, 16], ['Worg', 30, 2, 6, 15, 14], ['Underfoot', 9, 3, _, 12, 14]],
}

const BESTIARY = 'bestiary/srd35-monsters.csv'
const rows = Papa.parse<Record<string, string>>(readFileSync(resolve(folder, BESTIARY), 'utf8'), {
  header: true,
  skipEmptyLines: true,
}).data
assert.equal(rows.length, 566)
RIGHT[BESTIARY] = rows.map(({ name, hp, initiative, fort, con, ac }) => [
  name,
  ...[hp, initiative, fort, con, ac].map((cell) => (cell ? Number(cell) : _)),
])

const home = makeHome()
try {
  for (const [file, right] of Object.entries(RIGHT)) {
    const { status, stdout, stderr } = runBrink(home, ['import', resolve(folder, file)])
    assert.equal(status, 0, stderr)
    const creatures = JSON.parse(stdout) as Record<string, unknown>[]
    const read = creatures.map(({ name, maxHp, initiative, fort, con, ac }) => [
      name,
      maxHp,
      initiative,
      fort,
      con,
      ac,
    ])
    console.log(`${file}: ${read.length}`)
    assert.deepEqual(read, right)
  }
} finally {
  removeHome(home)
}

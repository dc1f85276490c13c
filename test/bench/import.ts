import { makeHome, removeHome, startBrink } from '../support/brink'
import { median } from './stopwatch'

const RUNS = 7
const QUALITIES =
  'Damage reduction 5/magic, darkvision 60 ft., immunity to poison, resistance to cold 10 and fire 5'

function bestiary(rows: number) {
  const header =
    'name,size,type,subtypes,hit_dice,hp,initiative,ac,touch,flat_footed,fort,ref,will,str,dex,con,int,wis,cha,cr,special_qualities'
  const row = (_: unknown, i: number) => {
    const dice = 1 + (i % 20)
    return `"Beast ${i}, Élder",Large,Outsider,"Evil, Fire",${dice}d8+${dice * 2},${Math.floor(dice * 6.5)},2,18,11,16,7,5,4,18,14,${i % 10 ? 15 : ''},8,12,10,${dice},"${QUALITIES}"`
  }
  return Buffer.from([header, ...Array.from({ length: rows }, row)].join('\n')).toString('base64')
}

/** Milliseconds from a file's bytes, through its preview, to the library on disk: the first time, and the median. */
export async function timeImport(rows: number) {
  const home = makeHome()
  const server = await startBrink(home, ['serve'])
  try {
    const sources = [{ name: 'bestiary.csv', base64: bestiary(rows) }]
    await server.call('library.search')
    const times: number[] = []
    for (let run = 0; run < RUNS; run++) {
      const start = performance.now()
      const { id } = await server.call('import.read', { sources })
      const { summary } = await server.call('import.commit', { id, to: 'library' })
      times.push(performance.now() - start)
      if (summary !== `Library: ${rows} added.`) throw new Error(summary)
      await server.call('library.undo')
    }
    return { first: times[0], median: median(times) }
  } finally {
    await server.stop()
    removeHome(home)
  }
}

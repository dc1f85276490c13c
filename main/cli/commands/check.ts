import { resolve } from 'node:path'
import type { Command } from 'commander'
import { plural } from '../../../src/engine/words'
import { campaignFolder, dataFolder } from '../../folders'

async function check(file: string): Promise<void> {
  const [{ inspect }, { createContext }, { refuseWithBackup }] = await Promise.all([
    import('../../store/inspect'),
    import('../../service'),
    import('../../service/backups'),
  ])
  const path = resolve(file)
  try {
    const { name, session, facts } = inspect(path)
    console.log(`${file} is whole: ${name}, in game session ${session}, with ${plural(facts, 'fact')}.`)
  } catch (error) {
    await refuseWithBackup(createContext({ dataFolder, campaignFolder }), path, error)
  }
}

export function checkCommand(program: Command): void {
  program
    .command('check')
    .description('check that a campaign is whole, changing nothing')
    .argument('<file>')
    .action(check)
}

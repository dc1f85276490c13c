import { resolve } from 'node:path'
import type { Command } from 'commander'

export function loadCommand(program: Command): void {
  program
    .command('load')
    .description('make a campaign file from the JSON that `brink export` wrote')
    .argument('<json>')
    .argument('[file]', 'a file that does not exist yet (default: beside the JSON)')
    .action(async (json: string, file?: string) => {
      const { loadJsonFile } = await import('../../store/load')
      console.log(`Wrote ${await loadJsonFile(json, file && resolve(file))}.`)
    })
}

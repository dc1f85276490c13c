import type { Command } from 'commander'
import { openOrCreate } from '../../host/campaign-file'
import { valueOf } from '../../service/client'
import { wholeNumber } from '../options'
import { withService } from '../service'

export interface ServeOptions {
  port: number
  open: boolean
}

function stopSignal(): Promise<unknown> {
  return new Promise((stop) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, stop)
  })
}

function explainPort(error: NodeJS.ErrnoException, port: number): never {
  const why = error.code === 'EADDRINUSE' ? 'is in use' : `cannot be opened (${error.code ?? error.message})`
  throw new Error(`Port ${port} ${why}; choose another, or leave --port out.`)
}

async function openBrowser(url: string): Promise<void> {
  const { default: open } = await import('open')
  // The address is on screen for anyone whose browser does not open.
  await open(url).catch(() => undefined)
}

/** Runs the browser host until it is told to stop. */
export async function serve(file: string | undefined, { port, open }: ServeOptions): Promise<void> {
  const { startWebHost } = await import('../../web')
  await withService(async (service) => {
    const stopped = stopSignal()
    const host = await startWebHost(service, port).catch((error: unknown) =>
      explainPort(error as Error, port),
    )
    try {
      if (file !== undefined) valueOf(await openOrCreate(service, file))
      console.log(`Brink is at ${host.url}`)
      if (open) void openBrowser(host.url)
      // A large file is checked while its table is shown, and one that fails ends the command.
      await Promise.race([
        stopped,
        service
          .call('campaign.verify', {})
          .then(valueOf)
          .then(() => stopped),
      ])
    } finally {
      host.close()
    }
  })
}

/** Adds the file and options that `brink` and `brink serve` share. */
export function withServeOptions(command: Command): Command {
  return command
    .argument('[file]', 'a campaign, created if it does not exist')
    .option('--port <number>', "the browser host's port; 0 takes any free one", wholeNumber(0, 65535), 0)
    .option('--no-open', 'print the address without opening a browser')
}

export function serveCommand(program: Command): void {
  withServeOptions(program.command('serve')).description('run Brink in your browser').action(serve)
}

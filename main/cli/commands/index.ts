import type { Command } from 'commander'
import { checkCommand } from './check'
import { demoCommand } from './demo'
import { desktopCommand } from './desktop'
import { exportCommand } from './export'
import { importCommand } from './import'
import { loadCommand } from './load'
import { replayCommand } from './replay'
import { serveCommand } from './serve'

/** Each adds itself to the program. An action reports a failure by throwing an Error of one sentence. */
export const commands: ((program: Command) => void)[] = [
  desktopCommand,
  serveCommand,
  demoCommand,
  checkCommand,
  replayCommand,
  exportCommand,
  loadCommand,
  importCommand,
]

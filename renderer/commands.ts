import { backupCommands } from './backups/commands'
import type { MenuAction } from './host'
import { libraryCommands } from './library/commands'
import { oddsCommands } from './odds/commands'
import { rulesCommands } from './rules/commands'
import { rollCommands } from './rolls/commands'
import { recordsCommands } from './records/commands'
import { shellCommands } from './shell/commands'
import { welcomeCommands } from './welcome/commands'
import { tableCommands } from './table/commands'

/** Something that the GM can do by name in the command bar, by a key, or from the desktop menu. */
export interface Command {
  /** In lower case, as it is typed. */
  name: string
  /** What it does, for the preview and the list of keys. */
  does: string
  aliases?: string[]
  /** In tinykeys' notation. The GM can change them. */
  keys?: string[]
  menu?: MenuAction
  /** It works with no campaign open. */
  anytime?: boolean
  run: () => unknown
}

/** Each feature lists its own in a `commands.ts`, which must import its screens and dialogs lazily. */
export const COMMANDS: Command[] = [
  ...shellCommands,
  ...tableCommands,
  ...rollCommands,

  // welcome and backups
  ...welcomeCommands,
  ...backupCommands,

  // records and print
  ...recordsCommands,

  // library
  ...libraryCommands,

  ...oddsCommands,

  ...rulesCommands,
]

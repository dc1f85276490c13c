import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import envPaths from 'env-paths'

const home = process.env.BRINK_HOME

/** Holds preferences, the library, backups and the error log. */
export const dataFolder = home ? resolve(home, 'data') : envPaths('brink', { suffix: '' }).data

/** Where new campaigns go by default. */
export const campaignFolder = home ? resolve(home, 'campaigns') : join(homedir(), 'Documents', 'Brink')

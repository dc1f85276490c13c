import { existsSync } from 'node:fs'
import { parse, resolve } from 'node:path'
import type { Reply } from '../../src/contract/method'
import { LIMITS } from '../../src/engine/limits'
import type { Service } from '../service'

/** Opens the campaign named on a command line, creating it if there is no such file. */
export function openOrCreate(service: Service, file: string): Promise<Reply> {
  const path = resolve(file)
  if (existsSync(path)) return service.call('campaign.open', { path, early: true })
  const name = parse(path).name.slice(0, LIMITS.nameLength)
  return service.call('campaign.create', { name, rules: 'deaths-door', path })
}

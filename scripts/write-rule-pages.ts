import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { FOLDER, rulePages } from './rule-pages'

mkdirSync(FOLDER, { recursive: true })
for (const [name, text] of await rulePages()) writeFileSync(join(FOLDER, name), text)

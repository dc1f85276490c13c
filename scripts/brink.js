// `npm run brink`: the command line of a checkout.
import { buildIfStale } from './build.js'

buildIfStale()
// npm runs scripts in the package's folder, but paths are meant from the caller's.
process.chdir(process.env.INIT_CWD ?? '.')
await import('../bin/brink.js')

export type { MenuAction, Paper } from '../../src/contract/host'
export { call, host, onConnection, onPush } from './client'

/** The IPC channels between the preload and the main process. */
export const CHANNELS = {
  call: 'brink:call',
  shell: 'brink:shell',
  subscribe: 'brink:subscribe',
  push: 'brink:push',
  menu: 'brink:menu',
} as const

/** The IPC channels between the preload and the main process. */
export const CHANNELS = { connect: 'brink:connect', shell: 'brink:shell', menu: 'brink:menu' } as const

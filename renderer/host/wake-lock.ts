/** Gives a switch that keeps the screen on. The browser drops the lock whenever the page is hidden. */
export function createWakeLock(): (on: boolean) => void {
  let wanted = false
  let held: Promise<WakeLockSentinel | undefined> = Promise.resolve(undefined)

  function renew(): void {
    held = held
      .then(async (lock) => {
        await lock?.release()
        return wanted && !document.hidden ? navigator.wakeLock.request('screen') : undefined
      })
      // A browser may refuse, on low battery for one; the fight goes on without it.
      .catch(() => undefined)
  }

  document.addEventListener('visibilitychange', renew)
  return (on) => {
    if (on === wanted) return
    wanted = on
    renew()
  }
}

/** Runs a job once the next frame has been painted. */
export function afterPaint(job: () => unknown): void {
  requestAnimationFrame(() => setTimeout(job))
}

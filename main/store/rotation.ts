const KEPT = { latest: 6, days: 7, months: 6 }

interface Dated {
  takenAt: number
}

/** The newest of each period, for the latest periods that have any: a year's pause in play expires nothing. */
function newestOfEach<Item extends Dated>(
  items: Item[],
  periodOf: (date: Date) => string,
  count: number,
): Item[] {
  const periods = Map.groupBy(items, ({ takenAt }) => periodOf(new Date(takenAt)))
  return [...periods.values()].slice(0, count).flatMap((period) => period.slice(0, 1))
}

/** Those of a campaign's backups, given newest first, that are no longer needed. */
export function expired<Item extends Dated>(backups: Item[]): Item[] {
  const kept = new Set([
    ...backups.slice(0, KEPT.latest),
    ...newestOfEach(backups, (date) => date.toDateString(), KEPT.days),
    ...newestOfEach(backups, (date) => `${date.getFullYear()} ${date.getMonth()}`, KEPT.months),
  ])
  return backups.filter((backup) => !kept.has(backup))
}

import type { Challenge } from '../contract/views'
import { challengeOf, encounterLevel, shareOf } from '../rules/common/experience'

/** The encounter level of foes with these challenge ratings, and each character's share of the XP. */
export function challengeView(crs: string[], party: { name: string; level: number }[]): Challenge {
  const ratings = crs.map(challengeOf)
  const awards = party.map(({ name, level }) => ({ name, xp: shareOf(ratings, level, party.length) }))
  return { level: encounterLevel(ratings), awards }
}

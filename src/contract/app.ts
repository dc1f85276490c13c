import { z } from 'zod'
import { name, nothing } from './fields'
import { returns } from './method'

export interface RecentCampaign {
  path: string
  name: string
  openedAt: number
}

export interface Welcome {
  recent: RecentCampaign[]
  ruleSets: { id: string; name: string; summary: string }[]
  /** Where a new campaign goes unless the GM chooses a file. */
  folder: string
}

const path = z.string().min(1).max(4096)

export const appMethods = {
  'app.welcome': returns<Welcome>()(nothing),
  'campaign.create': returns<null>()(z.strictObject({ name, rules: name, path: path.optional() })),
  'campaign.open': returns<null>()(z.strictObject({ path })),
  /** Writes a fresh demo campaign in the usual folder, and opens it. */
  'campaign.demo': returns<null>()(z.strictObject({ rules: name.optional() })),
  'campaign.close': returns<null>()(nothing),
}

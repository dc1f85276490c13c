import { z } from 'zod'
import { LIMITS } from '../engine/limits'

export const id = z.int().positive()
export const name = z.string().trim().min(1).max(LIMITS.nameLength)
export const line = z.string().trim().max(LIMITS.lineLength)
export const text = z.string().max(LIMITS.textLength)
export const amount = z.int().min(0).max(LIMITS.amount)
export const hitPoints = z.int().min(-LIMITS.amount).max(LIMITS.amount)
export const modifier = z.int().min(-999).max(999)
export const nothing = z.strictObject({})

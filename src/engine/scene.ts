import { withKey, type Body, type Status } from './body'
import type { FactDraft, FactExtras, FactKind } from './facts'
import type { Rule } from './requests'
import type { Hook, Patient, Rules } from './rule-set'
import { ABILITY_NAMES, type Ability, type Sheet } from './sheet'
import { maxHpOf, thresholdOf } from './stats'
import { numeral, plural } from './words'

export type Tally = Ability | 'maxHp' | 'san' | 'xp' | 'level' | 'actionPoints'

export const TALLY_NAMES: Record<Tally, string> = {
  ...ABILITY_NAMES,
  maxHp: 'maximum hp',
  san: 'SAN',
  xp: 'XP',
  level: 'level',
  actionPoints: 'action points',
}

/** A part of a rule; see `inTurn`. Odds reuse the outcomes of one that is a top-level function. */
export type Part<Item> = (scene: Scene, item: Item, note: string) => Hook

/** One step's draft of one creature, and the facts that the step has recorded. */
export class Scene implements Patient {
  readonly name: string
  readonly rules: Rules
  readonly now: number
  sheet: Sheet
  body: Body
  readonly facts: FactDraft[] = []
  /** False in the many runs that odds make, where describing a roll would take longer than the rule. */
  readonly keepsFacts: boolean = true
  /** How many requests have been answered. */
  answered = 0
  /** The incident that this step belongs to, even if the step closes it. */
  incident: number | undefined

  constructor({ name, rules, now, sheet, body }: Patient) {
    this.name = name
    this.rules = rules
    this.now = now
    this.sheet = sheet
    this.body = { ...body }
    this.incident = body.incident && body.incidents
  }

  get dead(): boolean {
    return this.body.status === 'dead'
  }

  record(kind: FactKind, text: string, extras?: FactExtras): void {
    const { name, incident } = this
    const numbers = { hp: this.body.hp, maxHp: maxHpOf(this), threshold: thresholdOf(this) }
    this.facts.push({ kind, text, name, incident, ...numbers, ...extras })
  }

  /** Sets the status and says so: `words` follow the creature's name. */
  become(status: Status, awake: boolean, words: string, topic: string): void {
    if (this.body.status === status && this.body.awake === awake) return
    this.body.status = status
    this.body.awake = awake
    this.record('status', `${this.name} ${words}.`, { topic, data: { status } })
  }

  /** Changes a number on the sheet for good, never below its floor. Returns the real change. */
  amend(stat: Tally, change: number, cause: string, extras?: FactExtras): number {
    const from = this.sheet[stat]
    if (from === null) return 0
    const to = Math.max(stat === 'maxHp' || stat === 'level' ? 1 : 0, from + change)
    if (to === from) return 0
    this.sheet = { ...this.sheet, [stat]: to }
    const points = Math.abs(to - from)
    const counted = stat === 'level' ? 'level' : stat === 'actionPoints' ? 'action point' : undefined
    const words = `${to > from ? 'gains' : 'loses'} ${counted ? plural(points, counted) : `${points} ${TALLY_NAMES[stat]}`}`
    this.record('sheet', `${this.name} ${words} (${numeral(from)} → ${numeral(to)}): ${cause}.`, {
      ...extras,
      data: { stat, from, to, cause },
    })
    return to - from
  }

  /**
   * Runs a part of a rule for each item, while the creature lives. A part must hand on nothing but what it
   * does to the scene that it is given, so that odds can merge the ways through one before the next begins.
   */
  *inTurn<Item>(items: readonly Item[], part: Part<Item>, note = ''): Rule {
    for (const item of items) if (!this.dead) yield* part(this, item, note) ?? []
  }

  hasTimer(name: string): boolean {
    return name in this.body.timers
  }

  startTimer(name: string, seconds: number): void {
    this.body.timers = withKey(this.body.timers, name, this.now + seconds)
  }

  cancelTimers(...names: string[]): void {
    for (const name of names) this.body.timers = withKey(this.body.timers, name, undefined)
  }
}

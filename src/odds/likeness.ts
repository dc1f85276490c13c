import { holdsMoment, type Body } from '../engine/body'
import type { Patient } from '../engine/rule-set'

/** Names a patient's state, so that two with the same future have the same name, whenever they arise. */
export class Likeness {
  private readonly byObject = new WeakMap<object, number>()
  private readonly byContent = new Map<string, number>()

  /** Timers further off than `reach` seconds are all alike, which is exact for questions no longer than that. */
  constructor(private readonly reach: number) {}

  /** Rules replace objects and never change them, so each is written out only once. */
  private numberOf(value: object): number {
    let number = this.byObject.get(value)
    if (number !== undefined) return number
    const content = JSON.stringify(value)
    number = this.byContent.get(content) ?? this.byContent.size
    this.byContent.set(content, number)
    this.byObject.set(value, number)
    return number
  }

  private plain(value: unknown): string | number {
    return typeof value === 'object' && value !== null ? `#${this.numberOf(value)}` : String(value)
  }

  of({ sheet, body, now }: Patient): string {
    let key = `${this.numberOf(sheet)}`
    // Every field counts unless it is named here, so one that is added to the body cannot be overlooked.
    for (const field in body)
      if (field !== 'timers' && field !== 'rule' && field !== 'work' && field !== 'effects')
        key += `,${this.plain(body[field as keyof Body])}`
    for (const name of Object.keys(body.timers).sort()) {
      const left = (body.timers[name] ?? now) - now
      key += `;${name}${left > this.reach ? '>' : left}`
    }
    for (const name of Object.keys(body.rule).sort())
      key += `|${name}=${holdsMoment(name) ? Number(body.rule[name]) - now : this.plain(body.rule[name])}`
    for (const { action, healer, assistants, values, ends = Infinity } of body.work)
      key += `/${action},${this.plain(healer)},${this.plain(assistants)},${this.plain(values)},${ends - now}`
    for (const { until = Infinity, ...effect } of body.effects) key += `*${this.plain(effect)},${until - now}`
    return key
  }
}

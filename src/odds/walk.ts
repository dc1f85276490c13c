import type { Patient } from '../engine/rule-set'
import type { Chain, Share, State } from './chain'
import { blend } from './toll'

export interface Course {
  /** Following stops at death, and here. */
  goal?: (patient: Patient) => boolean
  /** Following stops before any tick later than this. */
  horizon?: number
  /** Keeps each time of arrival apart. Otherwise a share's time is their mean. */
  timed?: boolean
  /** What comes next, if more than the tick. */
  next?: (state: State) => Share[]
  /** Shares smaller than this are left open. */
  least?: number
}

export interface Ends {
  /** Where following stopped: at death, at the goal or the horizon, or where nothing more will change. */
  shares: (Share & { state: State })[]
  /** What was not followed to an end, and so bounds every figure. */
  open: number
  /** Whether any of that might end in death. */
  mortal: boolean
}

const LEAST = 1e-15
const MOST_MOVES = 3_000_000
const MOST_SEARCHED = 5000
const SWEEPS_A_CHECK = 64

/** Moves probability through a chain, in sweeps over its states in the order in which they were found. */
class Walk {
  private readonly waiting: (Map<number, Share & { state: State }> | undefined)[] = []
  private readonly ended: Ends['shares'] = []
  private readonly dropped = new Set<State>()
  private readonly next: (state: State) => Share[]
  private open = 0
  private lost = false
  private moves = 0
  /** The lowest state with anything waiting. */
  private first = Infinity

  constructor(
    private readonly chain: Chain,
    private readonly course: Course,
  ) {
    this.next = course.next ?? chain.tick
  }

  private put(state: State | undefined, p: number, time: number, scores: number, san: number): void {
    if (!state) {
      this.open += p
      this.lost = true
      return
    }
    // An array with gaps is many times slower to sweep.
    while (this.waiting.length <= state.id) this.waiting.push(undefined)
    const shares = (this.waiting[state.id] ??= new Map<number, Share & { state: State }>())
    const key = (this.course.timed ?? this.course.horizon !== undefined) ? time : 0
    const same = shares.get(key)
    this.first = Math.min(this.first, state.id)
    if (!same) shares.set(key, { p, state, time, scores, san })
    else {
      blend(same, p, scores, san)
      if (time !== same.time) same.time += ((time - same.time) * p) / same.p
    }
  }

  private isEnd(state: State): boolean {
    return state.dead || state.wait === Infinity || this.course.goal?.(state.patient) === true
  }

  private sweep(): void {
    const { horizon = Infinity, least = LEAST } = this.course
    let id = this.first
    for (this.first = Infinity; id < this.waiting.length; id++) {
      const shares = this.waiting[id]
      const state = shares && this.chain.states[id]
      if (!state) continue
      this.waiting[id] = undefined
      const over = this.isEnd(state)
      for (const from of shares.values())
        if (over || from.time + state.wait > horizon) this.ended.push(from)
        else if (from.p < least || ++this.moves > MOST_MOVES) this.drop(from)
        else
          for (const { state: to, p, time, scores, san } of this.next(state))
            this.put(to, p * from.p, time + from.time, scores + from.scores, san + from.san)
    }
  }

  private drop({ state, p }: Share & { state: State }): void {
    this.open += p
    this.dropped.add(state)
  }

  /** Whether it is certain that no state that passes `test` can be reached from these. */
  private neverReaches(from: Iterable<State>, test: (state: State) => boolean): boolean {
    const seen = new Set(from)
    const most = seen.size + MOST_SEARCHED
    for (const state of seen) {
      if (test(state) || seen.size > most) return false
      if (this.isEnd(state)) continue
      for (const { state: to } of this.next(state)) {
        if (!to || test(to)) return false
        seen.add(to)
      }
    }
    return true
  }

  /** Ends the shares that go round for ever, such as a patient whose medic cannot fail. */
  private endCircles(): void {
    const shares = this.waiting.flatMap((each) => [...(each?.values() ?? [])])
    const states = shares.map(({ state }) => state)
    if (!this.neverReaches(states, (state) => this.isEnd(state))) return
    for (const share of shares) this.ended.push(share)
    this.first = Infinity
  }

  from(start: Share[]): Ends {
    for (const { state, p, time, scores, san } of start) this.put(state, p, time, scores, san)
    for (let sweeps = 1, check = SWEEPS_A_CHECK; this.first !== Infinity; sweeps++) {
      this.chain.pulse()
      this.sweep()
      if (sweeps < check || this.course.horizon !== undefined) continue
      check *= 2
      this.endCircles()
    }
    const mortal = this.lost || !this.neverReaches(this.dropped, ({ dead }) => dead)
    return { shares: this.ended, open: this.open, mortal }
  }
}

export const walk = (chain: Chain, start: Share[], course: Course): Ends =>
  new Walk(chain, course).from(start)

/** Where the shares stand some seconds later, with their times counted from then. */
export function advance(chain: Chain, start: Share[], seconds: number): Share[] {
  const timeless = start.map((share) => ({ ...share, time: 0 }))
  const { shares, open } = walk(chain, timeless, { horizon: seconds })
  const moved = shares.map(({ state: { patient }, time, ...share }): Share => ({
    ...share,
    time: 0,
    state: chain.stateOf({ ...patient, now: patient.now + seconds - time }),
  }))
  return open > 0 ? [...moved, { p: open, state: undefined, time: 0, scores: 0, san: 0 }] : moved
}

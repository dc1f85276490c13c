import type { Creature, Owed } from './campaign'
import { replaying, rolling, runStep } from './drivers'
import { drain, loseAbsentHelp, play } from './queue'
import { refuse } from './refusal'
import { misfit, type Answer, type Request } from './requests'
import type { Table } from './table'

const owedBy = ({ owed, profile }: Creature): Owed => owed ?? refuse(`${profile.name} owes no roll.`)

function checked(request: Request, answer: Answer): Answer {
  const problem = misfit(request, answer)
  return problem ? refuse(problem) : answer
}

/** Answers a creature's owed roll. With no face, ruling or words, Brink rolls. */
export function answerOwed(table: Table, id: number, given: Answer): void {
  const owed = owedBy(table.creature(id))
  const { request } = owed
  const blank = given.face === undefined && given.overrule === undefined && given.text === undefined
  const answer = checked(request, blank ? { ...rolling(table.roller)(request), boost: given.boost } : given)
  play(table, id, { ...owed, answers: [...owed.answers, { ...answer, name: request.name }] }, owed.recorded)
  drain(table, id)
}

export function putOff(table: Table, id: number): void {
  const owed = owedBy(table.creature(id))
  table.change(id, { owed: { ...owed, putOff: true, place: (table.owing.at(-1)?.owed?.place ?? 0) + 1 } })
  table.recordAbout(
    table.creature(id),
    'roster',
    `The GM puts off ${table.creature(id).profile.name}'s ${owed.request.label}.`,
    {
      gmOnly: true,
      topic: 'dice',
    },
  )
}

/** Brink rolls every owed roll, and what follows from each. */
export function rollAllOwed(table: Table): void {
  for (const { id } of table.owing) {
    table.rolledFor.add(id)
    if (table.creature(id).owed) answerOwed(table, id, {})
  }
  table.rolledFor.clear()
}

export interface Correction {
  creature: number
  step: number
  index: number
  answer: Answer
}

/** Runs a creature's latest step with dice again, with one answer changed. Its old facts are retracted. */
export function correctRoll(table: Table, { creature: id, step, index, answer }: Correction): void {
  const creature = table.creature(id)
  const { name } = creature.profile
  const rerun = creature.owed?.step === step ? creature.owed : creature.owed ? undefined : creature.last
  const old = rerun?.step === step ? rerun.answers[index] : undefined
  if (!rerun || !old)
    refuse(
      `More has happened to ${name} since that roll. Undo back to it, or set the hp and status that should stand.`,
    )
  const patient = { ...rerun.before, name, rules: table.rules, now: rerun.at }
  const { waiting } = runStep(
    patient,
    rerun.call,
    replaying(rerun.answers.slice(0, index), () => undefined),
  )
  if (!waiting) refuse('The rules have changed since that roll.')
  const answers = rerun.answers.with(index, {
    ...checked(waiting, { ...answer, boost: old.boost }),
    name: old.name,
  })
  const words = answer.overrule
    ? `overrules ${name}'s ${waiting.label}: it ${answer.overrule === 'pass' ? 'passes' : 'fails'}`
    : `corrects ${name}'s ${waiting.label}: the face was ${answer.face ?? 0}${old.face ? `, not ${old.face}` : ''}`
  table.recordAbout({ ...creature, ...rerun.before }, 'correction', `The GM ${words}.`, {
    topic: 'overrides',
    data: { retracts: step },
  })
  // Time that has passed since then passes again for the corrected creature.
  const since = { name: 'time', until: table.nowOf(creature), fighting: table.fight !== undefined } as const
  table.put({
    ...creature,
    ...rerun.before,
    time: rerun.at,
    owed: undefined,
    queue: [since, ...creature.queue],
  })
  play(table, id, { ...rerun, answers, step: creature.steps + 1 }, 0, !creature.owed)
  loseAbsentHelp(table, id)
  drain(table, id)
}

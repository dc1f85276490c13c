import { expect, test } from 'vitest'
import { differences } from '../../main/replay/check'
import { playScenario } from '../../main/replay/play'
import { scratchService } from '../support/game'
import worked from './worked.json'

test.for(worked)('$name', async (scenario) => {
  const states = await playScenario(scratchService(), scenario)
  expect(states).toHaveLength(scenario.steps.length)
  expect(differences(scenario, states)).toEqual([])
})

test('a step’s name may have capitals and stray spaces', async () => {
  const steps = [{ do: ' Damage ', amount: 5 }]
  const states = await playScenario(scratchService(), { rules: 'standard', character: { maxHp: 12 }, steps })
  expect(states).toMatchObject([{ hp: 7 }])
})

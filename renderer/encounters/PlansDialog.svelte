<!-- Prepared encounters: built here without touching the table, or kept from it, and used any number of times. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import { readAdd } from '../../src/command/add'
  import type { CreatureInput } from '../../src/contract/creature'
  import type { Reply } from '../../src/contract/method'
  import type { Plan } from '../../src/engine/campaign'
  import { Refusal } from '../../src/engine/refusal'
  import { plural } from '../../src/engine/words'
  import { challengeView } from '../../src/views/challenge'
  import { recruits } from '../command-bar/perform'
  import { currentScope } from '../command-bar/scope'
  import { call } from '../host'
  import { Attempt } from '../shared/attempt.svelte'
  import Dialog from '../shared/Dialog.svelte'
  import { campaign } from '../state/campaign.svelte'
  import { ui } from '../state/ui.svelte'

  const { onclose }: { onclose: () => void } = $props()
  let name = $state('')
  let lines = $state<Record<number, string>>({})
  const attempt = new Attempt(() => {
    name = ''
    lines = {}
  })
  const party = $derived(
    campaign.rows
      .filter(({ sheet }) => sheet.role === 'pc')
      .map(({ id, name, sheet }) => ({ id, name, level: sheet.level })),
  )

  const inputsOf = ({ creatures }: Plan): CreatureInput[] =>
    creatures.map(({ profile, sheet, hp }) => ({ ...profile, ...sheet, hp }))
  const store = (plan: Plan, creatures: CreatureInput[]): Promise<Reply> =>
    call('encounter.prepare', { name: plan.name, creatures })

  function describe({ creatures }: Plan): string {
    const { level, awards } = challengeView(
      creatures.map(({ profile }) => profile.cr),
      party,
    )
    const xp = awards[0]?.xp
    return [plural(creatures.length, 'creature'), level >= 1 && `EL ${level}`, xp && `about ${xp} XP each`]
      .filter(Boolean)
      .join(' · ')
  }

  async function addLine(plan: Plan): Promise<Reply> {
    const scope = currentScope()
    try {
      const intent =
        scope &&
        readAdd((lines[plan.id] ?? '').trim().replace(/^add /i, ''), { ...scope, creatures: [], aside: [] })
          .intent
      if (intent?.kind === 'call' && intent.method === 'creature.add')
        return await store(plan, [...inputsOf(plan), ...intent.input.creatures])
      const found = intent?.kind === 'recruit' ? await recruits(intent) : undefined
      return found?.ok
        ? await store(plan, [...inputsOf(plan), ...found.value])
        : (found ?? { ok: true, value: null })
    } catch (error) {
      if (error instanceof Refusal) return { ok: false, code: error.code, message: error.message }
      throw error
    }
  }

  function create(fromTable: boolean): Promise<void> {
    const taken =
      !fromTable && campaign.plans.some((plan) => plan.name.toLowerCase() === name.trim().toLowerCase())
    const message = !name.trim()
      ? 'Give the encounter a name.'
      : taken && `There is already an encounter called ${name}.`
    const refused = message && Promise.resolve<Reply>({ ok: false, code: 'invalid', message })
    return attempt.of(refused || call('encounter.prepare', { name, creatures: fromTable ? undefined : [] }))
  }

  async function load({ id }: Plan): Promise<void> {
    await attempt.of(call('encounter.load', { id }))
    if (attempt.problem) return
    ui.go('table')
    onclose()
  }
</script>

<Dialog
  title="Prepared encounters"
  width="42rem"
  problem={attempt.problem}
  {onclose}
  onsubmit={() => create(false)}
>
  <div class="cluster">
    <input
      class="grow"
      aria-label="Encounter name"
      placeholder="A name, such as Bridge ambush"
      maxlength="80"
      bind:value={name}
    />
    <button>New, empty</button>
    <button type="button" onclick={() => create(true)}>From the foes on the table</button>
  </div>
  {#each campaign.plans as plan (plan.id)}
    <section class="card stack" aria-label={plan.name}>
      <div class="cluster">
        <strong>{plan.name}</strong>
        <span class="fine">{describe(plan)}</span>
        <button
          type="button"
          class="small quiet danger push"
          onclick={() => attempt.of(call('encounter.forget', { id: plan.id }))}
        >
          Delete
        </button>
        <button
          type="button"
          class="small primary"
          disabled={plan.creatures.length === 0}
          onclick={() => load(plan)}
        >
          Put on the table
        </button>
      </div>
      <div class="cluster" style:--gap="0.25rem">
        {#each plan.creatures as { profile, sheet }, index (index)}
          <button
            type="button"
            class="small"
            title="Take out"
            onclick={() => attempt.of(store(plan, inputsOf(plan).toSpliced(index, 1)))}
          >
            {profile.name}, {sheet.maxHp} hp{profile.hidden ? ', hidden' : ''}<X aria-label="Take out" />
          </button>
        {/each}
      </div>
      <div class="cluster">
        <input
          class="grow"
          aria-label="Creatures for {plan.name}"
          placeholder="3 wolf, or 4 goblin hp 5 cr 1/3 hidden"
          bind:value={lines[plan.id]}
          onkeydown={(event) => {
            if (event.key !== 'Enter') return
            event.preventDefault()
            void attempt.of(addLine(plan))
          }}
        />
        <button type="button" onclick={() => attempt.of(addLine(plan))}>Add</button>
      </div>
    </section>
  {:else}
    <p class="muted">
      Nothing is prepared yet. Name an encounter, then fill it from the library or keep the foes that are on
      the table.
    </p>
  {/each}
</Dialog>

<style>
  .grow {
    flex: 1 1 12rem;
  }

  .card {
    --gap: 0.5rem;
  }
</style>

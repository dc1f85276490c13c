<!-- Damage and healing by mouse. It writes the same words that could be typed, and they are read the same way. -->
<script lang="ts">
  import { readPredicate } from '../../src/command/predicate'
  import type { Target } from '../../src/command/targets'
  import { Refusal } from '../../src/engine/refusal'
  import { SAVE_NAMES, SAVES } from '../../src/engine/sheet'
  import { DAMAGE_TYPES, defenceAgainst } from '../../src/rules/common/defences'
  import { perform } from '../command-bar/perform'
  import { currentScope } from '../command-bar/scope'
  import { campaign } from '../state/campaign.svelte'
  import type { Figure } from '../state/figure.svelte'
  import { ui } from '../state/ui.svelte'

  const { figures }: { figures: Figure[] } = $props()
  const fresh = (): typeof form => ({
    amount: '',
    type: '',
    by: '',
    spell: '',
    nonlethal: false,
    resisted: false,
    save: '',
    dc: 15,
    shares: {},
  })
  let form: {
    amount: string
    type: string
    by: string
    spell: string
    nonlethal: boolean
    resisted: boolean
    save: string
    dc: number
    shares: Record<number, Target['share']>
  } = $state(fresh())
  let more = $state(false)
  const several = $derived(figures.length > 1)
  const dead = $derived(figures.length === 1 && figures[0]?.view.status === 'dead' ? figures[0] : undefined)
  const defences = $derived([
    ...new Set(
      figures.flatMap(
        ({ profile }) => (profile.defences && defenceAgainst(profile.defences, form.type)?.label) || [],
      ),
    ),
  ])

  async function say(...words: (string | false)[]): Promise<void> {
    const scope = currentScope()
    const targets = figures.map((creature) => ({ creature, share: form.shares[creature.id] ?? 'full' }))
    try {
      const meaning = scope && readPredicate(words.filter(Boolean).join(' '), targets, scope)
      const problem = meaning && (await perform(meaning.intent))
      if (problem) ui.notify(problem, true)
      else form = fresh()
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      ui.notify(error.message, true)
    }
  }

  const amount = $derived(form.amount.replace(/^[+-]|\s/g, ''))
  const source = $derived(form.by && `by ${form.by}`)

  function damage(event: SubmitEvent): void {
    event.preventDefault()
    const { type, nonlethal, resisted, save, dc } = form
    void say(
      `-${amount}`,
      type,
      nonlethal && 'nonlethal',
      resisted && defences.length > 0 && 'dr',
      save && `${save} ${dc} half`,
      source,
    )
  }
</script>

{#if dead}
  <button onclick={() => ui.open(import('./RaiseDialog.svelte'), { figure: dead })}>
    Raise from the dead…
  </button>
{:else}
  <form class="stack" aria-label="Damage and healing" onsubmit={damage}>
    <div class="line">
      <input aria-label="Amount" placeholder="7 or 2d6" autocomplete="off" bind:value={form.amount} />
      <button class="danger">Damage</button>
      <button type="button" class="heal" onclick={() => say(`+${amount}`, form.spell, source)}>Heal</button>
      <button type="button" onclick={() => say('temp', amount)}>Temp</button>
    </div>
    <div class="cluster fine">
      {#if defences.length > 0}
        <label class="tick">
          <input type="checkbox" bind:checked={form.resisted} /> Apply {defences.join(', ')}
        </label>
      {/if}
      {#if !several}
        <button type="button" class="link" aria-expanded={more} onclick={() => (more = !more)}>
          Type, source and save
        </button>
      {/if}
    </div>
    {#if more || several}
      <div class="pairs">
        <label class="field">Type <input list="damage-types" bind:value={form.type} /></label>
        <label class="field">
          Source <input
            placeholder={campaign.acting && !figures.includes(campaign.acting) ? campaign.acting.name : ''}
            bind:value={form.by}
          />
        </label>
        <label class="field">
          Save for half
          <select bind:value={form.save}>
            <option value="">None</option>
            {#each SAVES as save (save)}<option value={save}>{SAVE_NAMES[save]}</option>{/each}
          </select>
        </label>
        <label class="field">DC <input type="number" disabled={!form.save} bind:value={form.dc} /></label>
        <label class="tick"><input type="checkbox" bind:checked={form.nonlethal} /> Nonlethal</label>
        {#if campaign.rules?.spells.length}
          <select aria-label="Healing spell" bind:value={form.spell}>
            <option value="">A cure</option>
            {#each campaign.rules.spells as spell (spell)}<option value={spell}>
                The spell {spell}
              </option>{/each}
          </select>
        {/if}
      </div>
      <datalist id="damage-types">
        {#each DAMAGE_TYPES as type (type)}<option value={type}></option>{/each}
      </datalist>
    {/if}
    {#each several ? figures : [] as { id, name } (id)}
      <div class="line" role="radiogroup" aria-label="Share for {name}">
        <span class="sentence">{name}</span>
        {#each ['full', 'half', 'none'] as const as share (share)}
          <label class="tick fine">
            <input
              type="radio"
              name="share-{id}"
              checked={(form.shares[id] ?? 'full') === share}
              onchange={() => (form.shares[id] = share)}
            />
            {share}
          </label>
        {/each}
      </div>
    {/each}
  </form>
{/if}

<style>
  form {
    --gap: 0.3rem;
  }

  .line {
    display: flex;
    gap: 0.35rem;
    align-items: center;
  }

  .line > :first-child {
    flex: 1;
    width: 0;
  }

  .line .tick {
    margin-left: 0.4rem;
  }

  .heal {
    color: var(--good);
  }

  .pairs {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.4rem 0.6rem;
  }
</style>

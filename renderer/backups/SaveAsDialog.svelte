<script lang="ts">
  import { call } from '../host'
  import Dialog from '../shared/Dialog.svelte'
  import { campaign } from '../state/campaign.svelte'
  import { query } from '../state/query.svelte'
  import { ui, type Closable } from '../state/ui.svelte'
  import NewFileField from '../welcome/NewFileField.svelte'

  const { onclose }: Closable = $props()
  const welcome = query('app.welcome', () => ({}))
  let path = $state('')
  let problem = $state<string>()
  let saving = $state(false)

  async function save(): Promise<void> {
    if (saving) return
    saving = true
    const reply = await call('campaign.saveAs', { path: path.trim() || undefined })
    saving = false
    if (!reply.ok) {
      problem = reply.message
      return
    }
    const { lost = '', path: saved } = reply.value
    ui.notify(`Playing on in ${saved}. ${lost}`)
    onclose()
  }
</script>

<Dialog title="Save elsewhere" width="36rem" {onclose} onsubmit={save} {problem}>
  <p>Brink writes the campaign to a new file, and you play on there. The old file is left as it is.</p>
  <NewFileField
    bind:path
    name={campaign.file?.name ?? ''}
    folder={welcome.value?.folder ?? 'the usual folder'}
  />
  {#snippet footer()}<button class="primary">{saving ? 'Saving…' : 'Save and play on'}</button>{/snippet}
</Dialog>

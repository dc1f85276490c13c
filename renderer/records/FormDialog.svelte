<!-- A dialog that sends one command, and shows its refusal or closes. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { Reply } from '../../src/contract/method'
  import Dialog from '../shared/Dialog.svelte'

  interface Props {
    title: string
    action: string
    send: () => Promise<Reply>
    onclose: () => void
    children: Snippet
  }

  const { title, action, send, onclose, children }: Props = $props()
  let problem = $state<string>()
  let sending = false

  async function submit(): Promise<void> {
    if (sending) return
    sending = true
    const reply = await send()
    sending = false
    if (reply.ok) onclose()
    else problem = reply.message
  }
</script>

<Dialog {title} {onclose} {problem} {children} onsubmit={submit} width="36rem">
  {#snippet footer()}
    <button type="button" onclick={onclose}>Cancel</button>
    <button class="primary">{action}</button>
  {/snippet}
</Dialog>

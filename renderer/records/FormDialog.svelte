<!-- A dialog that sends one command, and shows its refusal or closes. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { Reply } from '../../src/contract/method'
  import { Attempt } from '../shared/attempt.svelte'
  import Dialog from '../shared/Dialog.svelte'

  interface Props {
    title: string
    action: string
    send: () => Promise<Reply>
    onclose: () => void
    children: Snippet
  }

  const { title, action, send, onclose, children }: Props = $props()
  const attempt = new Attempt(() => onclose())
</script>

<Dialog
  {title}
  {onclose}
  problem={attempt.problem}
  {children}
  onsubmit={() => attempt.of(send())}
  width="36rem"
>
  {#snippet footer()}
    <button type="button" onclick={onclose}>Cancel</button>
    <button class="primary">{action}</button>
  {/snippet}
</Dialog>

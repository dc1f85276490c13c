<script lang="ts">
  import { onPush } from './host'

  let title = $state('')
  onPush((push) => {
    if (push.kind === 'campaign') title = push.campaign?.name ?? 'Brink'
  })
</script>

<h1>{title}</h1>

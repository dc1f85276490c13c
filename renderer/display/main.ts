import { onPush } from '../host'

onPush((push) => {
  if (push.kind === 'campaign') document.body.textContent = push.campaign?.name ?? 'Brink'
})

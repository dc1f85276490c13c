<script lang="ts">
  import type { Paper } from '../../src/contract/host'
  import { onSheets, previewWidth } from './preview'

  interface Props {
    html: string
    paper: Paper
    /** What is shown. The place in it is kept for as long as this stays the same. */
    subject: string
  }

  const { html, paper, subject }: Props = $props()
  let room = $state(0)
  const scale = $derived(Math.min(1, room / previewWidth(paper)) || 1)
  let place = { subject: '', top: 0 }

  function keepPlace({ currentTarget }: Event): void {
    const view = (currentTarget as HTMLIFrameElement).contentWindow
    if (place.subject === subject) view?.scrollTo(0, place.top)
    view?.addEventListener('scroll', () => (place = { subject, top: view.scrollY }))
  }
</script>

<div class="desk" bind:clientWidth={room}>
  <iframe
    title="Preview"
    sandbox="allow-same-origin"
    srcdoc={onSheets(html, paper)}
    onload={keepPlace}
    style:scale
    style:width="{100 / scale}%"
    style:height="{100 / scale}%"
  ></iframe>
</div>

<style>
  .desk {
    height: 100%;
    overflow: clip;
  }

  iframe {
    border: 0;
    color-scheme: light;
    transform-origin: 0 0;
  }
</style>

import type { Paper } from '../../src/contract/host'
import type { Exported } from '../../src/contract/print'
import { host } from '../host'
import { shown } from '../state/run'
import { ui } from '../state/ui.svelte'

export async function save({ name, text }: Exported, format: string, paper: Paper): Promise<void> {
  if (format === 'pdf') ui.notify('Making the PDF…')
  const file = `${name}.${format}`
  const reply = await (format === 'pdf' ? host.savePdf(file, text, paper) : host.saveFile(file, text))
  ui.notice = undefined
  const saved = shown(reply)
  if (saved) ui.notify(`Saved ${saved}.`)
}

import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import { refuse } from '../../src/engine/refusal'

export function decode(bytes: Uint8Array): string {
  const text = legacyHookDecode(bytes)
  if (text.includes('\0')) refuse('It is not a text file. Save a workbook as CSV, or copy the text out of a PDF.')
  // A letter that could not be read must not go into a name, nor a lost dash into a number.
  const lost = text.indexOf('\ufffd')
  if (lost >= 0)
    refuse(
      `Line ${text.slice(0, lost).split('\n').length} is not UTF-8 text. Save the file as UTF-8 (in Excel, "CSV UTF-8"), or copy its text and paste it.`,
    )
  return text
}

import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import { chardet } from 'jschardet'
import { refuse } from '../../src/engine/refusal'

/** What editors and spreadsheets save. Naming them keeps a short file from being taken for something exotic. */
const includeEncodings = ['utf-8', 'utf-16', 'cp1252']

export const decode = (bytes: Uint8Array): string =>
  legacyHookDecode(
    bytes,
    chardet.detect(bytes, { includeEncodings, maxBytes: bytes.length + 1 }).encoding ??
      refuse('It is not a text file. Save a workbook as CSV, or copy the text out of a PDF.'),
  )

import { join } from 'node:path'

/** Where, in a job's folder, the typesetter finds the document and leaves the PDF. */
export function pdfJobFiles(folder: string): { source: string; target: string } {
  return { source: join(folder, 'page.html'), target: join(folder, 'page.pdf') }
}

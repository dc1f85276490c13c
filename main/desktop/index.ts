import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { app, dialog } from 'electron'
import { dataFolder } from '../folders'
import { messageOf } from '../host/message'
import { runApp } from './app'
import { runPdfJob } from './documents'
import { harden } from './harden'
import { registerScheme } from './protocol'

/** Set by `brink export`, which starts Electron only to typeset one document. */
const pdfFolder = process.env.BRINK_PDF_FOLDER

const profile = pdfFolder ? join(pdfFolder, 'profile') : join(dataFolder, 'desktop')
mkdirSync(profile, { recursive: true })
app.setPath('userData', profile)
registerScheme()
harden()

// Not awaited: `ready` waits for this module to finish.
;(pdfFolder ? runPdfJob(pdfFolder) : runApp()).catch((error: unknown) => {
  if (!pdfFolder) dialog.showErrorBox('Brink could not start', messageOf(error))
  app.exit(1)
})

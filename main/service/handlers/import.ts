import type { importMethods } from '../../../src/contract/library'
import { refuse } from '../../../src/engine/refusal'
import type { Importer } from '../../library/importer'
import type { Context, Handlers } from '../context'

const waiting = ({ importer }: Context, id: number): Importer =>
  importer?.id === id ? importer : refuse('That import is no longer open. Paste or drop it again.')

let lastId = 0

export const importHandlers: Handlers<typeof importMethods> = {
  async 'import.read'({ sources }, context) {
    // The readers and the encoding tables are large, and most sittings need neither.
    const { Importer } = await import('../../library/importer')
    context.importer = new Importer(++lastId, sources)
    return context.importer.preview(context.library, context.current)
  },
  'import.revise': ({ id, choices }, context) =>
    waiting(context, id).preview(context.library, context.current, choices),
  async 'import.commit'({ id, choices, to }, context) {
    const importer = waiting(context, id)
    const library = to === 'table' ? undefined : context.library
    const imported =
      to === 'library'
        ? importer.commit(library, undefined, choices)
        : await context.campaign.play(importer.label, (table) => importer.commit(library, table, choices))
    if (context.importer === importer) context.importer = undefined
    return imported
  },
}

import { Refusal, refuse } from '../../src/engine/refusal'

/** The code of an error from SQLite or the file system. */
export const codeOf = (error: unknown): string =>
  error instanceof Error && !(error instanceof Refusal) && 'code' in error ? String(error.code) : ''

const CAUSES = [
  [/^(SQLITE_FULL|ENOSPC|EDQUOT|EFBIG)/, 'the disk is full'],
  [/^(SQLITE_READONLY|SQLITE_CANTOPEN|SQLITE_PERM|EACCES|EPERM|EROFS)/, 'it or its folder is read-only'],
  [/^(SQLITE_CORRUPT|SQLITE_NOTADB)/, 'it is damaged'],
  [/^SQLITE_BUSY/, 'another program is using it'],
  [/^(SQLITE_IOERR|EIO|ENODEV|ENXIO|ESTALE)/, 'the disk is full, failing or unplugged'],
  [/^(ENOENT|ENOTDIR|EEXIST|ELOOP)/, 'its folder cannot be made'],
  [/^(ENAMETOOLONG|EINVAL|ERR_INVALID_ARG_VALUE)/, 'a file cannot have that name'],
] as const

/** Why storage failed, in the GM's words; nothing if the error is of another kind. */
export const causeOf = (error: unknown): string | undefined =>
  CAUSES.find(([codes]) => codes.test(codeOf(error)))?.[1]

export function explainWriting(error: unknown, path: string): never {
  const cause = causeOf(error)
  if (cause) refuse(`${path} cannot be written: ${cause}.`, 'storage')
  throw error
}

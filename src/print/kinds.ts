export const DOCUMENTS = ['history', 'recovery', 'recap', 'reference', 'chronicle'] as const
export type DocumentKind = (typeof DOCUMENTS)[number]

export const TEXT_FORMATS = ['json', 'csv', 'md', 'html'] as const
export type TextFormat = (typeof TEXT_FORMATS)[number]

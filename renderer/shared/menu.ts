export interface MenuItem {
  label: string
  /** A key or a few words, shown at the right. */
  hint?: string
  danger?: boolean
  /** A rule is drawn above it. */
  apart?: boolean
  run: () => unknown
}

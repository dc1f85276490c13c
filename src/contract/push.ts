/** What the service tells its listeners without being asked. */
export type Push =
  | { kind: 'campaign'; campaign: { name: string; path: string } | null }
  | { kind: 'fighting'; fighting: boolean }

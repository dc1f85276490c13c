export const DEMO = { name: 'The Lantern Fens', sessions: 4, mostSessions: 1000, rules: 'deaths-door' }

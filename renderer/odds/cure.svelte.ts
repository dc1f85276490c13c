/** The dice of the cure that triage weighs. A party's usual cure is kept from one patient to the next. */
export const cure = $state({ dice: '1d8+1' })

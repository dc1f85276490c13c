import type { HealerOption } from '../../src/contract/views'
import { totalOf } from '../../src/engine/requests'
import { signed } from '../../src/engine/words'

/** Such as "+8 against DC 15 · 10 rounds". */
export const describeHealer = ({ dc, modifiers, time, note }: HealerOption): string =>
  [dc !== undefined && `${signed(totalOf(modifiers))} against DC ${dc}`, time, note]
    .filter(Boolean)
    .join(' · ')

import type { RuleRow } from '../../worker/protocol.ts';
import { counted } from '../ui/counted.ts';

export function firingOf({ fired }: RuleRow): string {
  return fired === 0 ? 'never fired' : `fired ${fired === 1 ? 'once' : counted(fired, 'time')}`;
}

import { DestinationStyle } from '../../ir/interfaces/destination-style.ts';
import type { Model } from '../../ir/interfaces/op-interface.ts';
import { TransferWrite } from './operations.ts';

export const VECTOR_INTERFACES: readonly Model[] = [
  DestinationStyle.attach(TransferWrite, ({ base }) => ({ inits: [base], firstInit: 1 })),
];

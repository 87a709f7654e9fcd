import { DestinationStyle } from '../../ir/interfaces/destination-style.ts';
import type { Model } from '../../ir/interfaces/op-interface.ts';
import { ViewLike } from '../../ir/interfaces/view-like.ts';
import { TransferWrite, TypeCast } from './operations.ts';

export const VECTOR_INTERFACES: readonly Model[] = [
  DestinationStyle.attach(TransferWrite, ({ base }) => ({ inits: [base], firstInit: 1 })),
  ViewLike.attach(TypeCast, ({ source }) => source),
];

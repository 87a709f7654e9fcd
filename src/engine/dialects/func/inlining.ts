import { InlinableCall, PreventsInlining } from '../../ir/interfaces/inlining.ts';
import type { Model } from '../../ir/interfaces/op-interface.ts';
import { Branch } from '../cf/operations.ts';
import { Call, Func } from './operations.ts';

export const FUNC_INLINING: readonly Model[] = [
  PreventsInlining.attach(Func, ({ no_inline }) => no_inline),
  InlinableCall.attach(Call, ({ no_inline }) =>
    no_inline ? undefined : { jump: (builder, target, values) => builder.create(Branch, { target, values }) },
  ),
];

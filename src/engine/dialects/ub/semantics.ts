import { semanticsOf } from '../../interpreter/interfaces.ts';
import { unreachable } from '../../interpreter/toolkit/branches.ts';
import { poison } from '../../interpreter/toolkit/constants.ts';
import type { Model } from '../../ir/interfaces/op-interface.ts';
import * as ub from './operations.ts';

export const UB_SEMANTICS: readonly Model[] = [
  semanticsOf(ub.Poison, poison),
  semanticsOf(ub.Unreachable, unreachable),
];

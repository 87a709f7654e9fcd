import type { Model } from '../../ir/interfaces/op-interface.ts';
import { conditionalBranchModels, switchModels } from '../shared/control-flow.ts';
import { CondBranch, Switch } from './operations.ts';

export const CF_CONTROL_FLOW: readonly Model[] = [...conditionalBranchModels(CondBranch), ...switchModels(Switch)];

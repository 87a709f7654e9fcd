// What a pane says about its own text.
import type { Language } from '../../worker/protocol.ts';
import { passName } from '../pipeline/flags.ts';
import { documentIn, LANGUAGE_NAMES, selectedStage, textOf } from '../store/selectors.ts';
import type { State } from '../store/store.ts';

export type Role = 'source' | 'result' | 'stage' | 'stale' | 'missing';

export function roleOf(state: State, pane: Language): Role {
  const id = documentIn(state, pane);
  if (id === state.workspace.language) return 'source';
  if (id === 'stage') return state.result?.stages.length === 0 ? 'stale' : 'stage';
  const follower = state.followers[id];
  if (!follower) return 'missing';
  return follower.stale ? 'stale' : 'result';
}

export function describeOrigin(state: State, pane: Language): string {
  const role = roleOf(state, pane);
  if (role === 'missing') return '';
  if (role === 'source') return state.workspace.lesson ? '' : state.draft.title;
  if (role === 'stale') return 'from before the errors';
  if (pane === 'llvm') return state.run && state.run.stages.length > 1 ? 'exported from the last stage' : 'exported';
  const { flag, scriptStep } = state.run?.stages[selectedStage(state)] ?? {};
  return flag === undefined ? 'imported' : `after ${scriptStep?.name ?? passName(flag)}`;
}

/** Whether the source is MLIR that cannot become LLVM IR, for its dialects. That holds through a slip in typing. */
export function isForeign({ workspace, run }: State): boolean {
  return workspace.language === 'mlir' && !!run?.foreignDialects.length;
}

const HOW_TO_ADD_RULES = ' To write some, add the pass apply-rules.';

/** For a pane that would otherwise be blank. */
export function whyNoText(state: State, pane: Language): string | undefined {
  if (textOf(state, documentIn(state, pane)) !== '') return undefined;
  const name = LANGUAGE_NAMES[pane];
  if (pane === state.workspace.language) return `Type or paste ${name} here, or drop a file.`;
  if (isForeign(state)) {
    const dialects = new Intl.ListFormat('en-GB').format(state.run!.foreignDialects);
    const { foreignDialects } = state.run!;
    if (foreignDialects.every((name) => state.workspace.sideFiles?.dialects?.includes(`@${name}`)))
      return `No LLVM IR until rules have lowered ${dialects}.${state.workspace.sideFiles?.rules === undefined ? HOW_TO_ADD_RULES : ''}`;
    return `No LLVM IR: Lowerdeck cannot lower what this module uses of ${dialects}. You can still explore the MLIR and run passes on it.`;
  }
  return state.result?.counts.error ? `The ${name} appears once the errors under Problems are fixed.` : undefined;
}

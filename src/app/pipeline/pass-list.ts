// How the passes are listed for a person who looks for one.
import type { PassInfo } from '../../worker/protocol.ts';

export interface PassGroup {
  readonly title: string;
  readonly passes: readonly PassInfo[];
}

/** In the order of the list. The last one that fits a pass's name takes it. */
const TOPICS: readonly (readonly [title: string, names: RegExp])[] = [
  ['Simplifying', /^/],
  ['Loops', /^(affine|loop|scf)-/],
  ['Tensors and buffers', /linalg|tensor|buffer|memref/],
  ['Lowering', /^(convert|lower|finalize|reconcile|expand|llvm)-|-expand|-decompose-|^one-shot-/],
  ['Scripts and rules', /transform|rules/],
  ["LLVM's passes", /^passes=/],
  ['Versions and proposals', /upgrade|proposals|float8/],
];

/** Within a topic they keep their order, which for the lowerings is one that works. */
export function byTopic(passes: readonly PassInfo[]): PassGroup[] {
  const topicOf = ({ name }: PassInfo): string => TOPICS.findLast(([, names]) => names.test(name))![0];
  return TOPICS.map(([title]) => ({ title, passes: passes.filter((pass) => topicOf(pass) === title) })).filter(
    (group) => group.passes.length > 0,
  );
}

/** The very name comes first, and matches in a name before matches in an explanation. */
export function search(passes: readonly PassInfo[], query: string): PassInfo[] {
  const words = query.toLowerCase().split(/\s+/);
  const hasAll = (text: string): boolean => words.every((word) => text.toLowerCase().includes(word));
  return [
    ...new Set([
      ...passes.filter(({ name }) => name === query),
      ...passes.filter(({ name }) => hasAll(name)),
      ...passes.filter(({ name, summary }) => hasAll(`${name} ${summary}`)),
    ]),
  ];
}

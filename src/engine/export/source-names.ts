// Names for a function that came from LLVM IR. A value keeps its number when others go, so a diff shows only real changes.
import { VOID } from '../ir/types/llvm-types.ts';
import type { Instruction } from '../llvm-ir/model/instructions.ts';
import type { Argument, Block, LlvmFunction } from '../llvm-ir/model/module.ts';

type Local = Argument | Block | Instruction;

interface Numbered {
  readonly local: Local;
  readonly number: number;
}

/** `target` still has the module's names, in which the importer has spelled out the numbers of `source`. */
export function restoreSourceNames(target: LlvmFunction, source: string): void {
  const locals: Local[] = [
    ...target.arguments,
    ...target.blocks.flatMap((block) => [block, ...block.instructions.filter(({ type }) => type !== VOID)]),
  ];
  const numbered = locals.flatMap((local) => {
    const isMadeUp = local.kind === 'block' && !source.startsWith('bb', local.span.start);
    const digits = (isMadeUp ? /^bb(\d+)$/ : /^(\d+)$/).exec(local.name)?.[1];
    return digits === undefined ? [] : { local, number: Number(digits) };
  });
  // LLVM lets numbers skip, but not fall. What a pass has moved or copied gets a name instead.
  const numbers = new Map(longestRising(fittingTheLabels(numbered)).map(({ local, number }) => [local, number]));
  // The entry block's label is not printed, so its number has to be the one that a reader would give it.
  const [entry] = target.blocks;
  const lastArgument = target.arguments.findLast((argument) => numbers.has(argument));
  if (numbers.get(entry) !== (lastArgument ? numbers.get(lastArgument)! + 1 : 0)) numbers.delete(entry);
  target.numbers = numbers;

  const written = new Set(locals.map(({ name }) => name));
  const uses = new Map<string, number>();
  for (const local of locals) {
    if (numbers.has(local)) {
      local.name = '';
      continue;
    }
    const stem = stemOf(local);
    let count = uses.get(stem) ?? 0;
    const name = (): string => (count === 0 ? stem : `${stem}.${count}`);
    while (name() !== local.name && written.has(name())) count++;
    local.name = name();
    uses.set(stem, count + 1);
  }
}

/** Labels come first, since every branch and phi mentions them. A value has to fit between those around it. */
function fittingTheLabels(numbered: readonly Numbered[]): Numbered[] {
  const labels = longestRising(numbered.filter(({ local }) => local.kind === 'block'));
  let next = 0;
  return numbered.filter((item) => {
    if (item === labels[next]) next++;
    const [above, below] = [labels[next - 1], labels[next]];
    return item === above || ((above?.number ?? -1) < item.number && item.number < (below?.number ?? Infinity));
  });
}

function stemOf(local: Local): string {
  if (local.name !== '') return local.name.replace(/^\d/, 'v$&');
  return local.kind === 'block' ? 'bb' : local.kind === 'argument' ? 'arg' : local.opcode;
}

/** By patience sorting. */
function longestRising(items: readonly Numbered[]): Numbered[] {
  const tops: Numbered[] = [];
  const previous = new Map<Numbered, Numbered | undefined>();
  for (const item of items) {
    let [low, high] = [0, tops.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (tops[middle].number < item.number) low = middle + 1;
      else high = middle;
    }
    if (tops[low]?.number === item.number) continue;
    previous.set(item, tops[low - 1]);
    tops[low] = item;
  }
  const rising: Numbered[] = [];
  for (let item = tops.at(-1); item; item = previous.get(item)) rising.push(item);
  return rising.reverse();
}

// Functions of five blocks with any branches between them.
import type { Pick } from '../../../../testing/refinement/choices.ts';
import type { Family } from '../../../../testing/refinement/programs.ts';

const LAST = 5;

function block(pick: Pick, index: number, takesValue: readonly boolean[]): string {
  const values = ['%x', '%y', '%one', ...(takesValue[index] ? [`%in${index}`, `%in${index}`] : [])];
  const lines = index === 0 ? [] : [`^b${index}${takesValue[index] ? `(%in${index}: i2, %flag${index}: i1)` : ''}:`];
  const work = pick(['', '', '', 'add', 'udiv', 'shl', 'store']);
  if (work === 'store') lines.push(`llvm.store ${pick(values)}, %slot : i2, !llvm.ptr`);
  else if (work) {
    lines.push(`%v${index} = llvm.${work} ${pick(values)}, ${pick(values)} : i2`);
    values.push(`%v${index}`, `%v${index}`);
  }
  const edge = (): string => {
    const target = Math.min(index + pick([1, 1, 2, 3]), LAST);
    const passed = takesValue[target] ? `(${pick(values)}, ${pick(['%true', '%false', '%c'])} : i2, i1)` : '';
    return `^b${target}${passed}`;
  };
  const branchOn = (condition: string): string => `llvm.cond_br ${condition}, ${edge()}, ${edge()}`;
  const endings = {
    jump: () => `llvm.br ${edge()}`,
    flag: () => branchOn(takesValue[index] ? `%flag${index}` : pick(['%c', '%c', '%true'])),
    test: () => `%t${index} = llvm.icmp "ult" ${pick(values)}, ${pick(values)} : i2\n${branchOn(`%t${index}`)}`,
    switch: () => `llvm.switch ${pick(values)} : i2, ${edge()} [${pick([0, -2, -1])}: ${edge()}, 1: ${edge()}]`,
    leave: () => pick([`llvm.return ${pick(values)} : i2`, 'llvm.unreachable']),
  };
  const kinds = ['jump', 'jump', 'flag', 'test', 'test', 'switch', ...(index > 1 ? ['leave' as const] : [])] as const;
  return [...lines, endings[pick([...kinds])]()].join('\n');
}

export const FAMILIES: Family[] = [
  {
    name: 'any branches between five blocks',
    passes: ['--passes=simplifycfg'],
    most: 60,
    program(pick) {
      const takesValue = [false, ...[1, 2, 3, 4].map(() => pick([false, true])), true];
      return `llvm.func @f(%x: i2, %y: i2, %c: i1) -> i2 {
        %one = llvm.mlir.constant(1 : i2) : i2
        %true = llvm.mlir.constant(true) : i1
        %false = llvm.mlir.constant(false) : i1
        %slot = llvm.alloca %one x i2 : (i2) -> !llvm.ptr
        llvm.store %one, %slot : i2, !llvm.ptr
        ${[0, 1, 2, 3, 4].map((index) => block(pick, index, takesValue)).join('\n')}
      ^b${LAST}(%in: i2, %flag: i1):
        %stored = llvm.load %slot : !llvm.ptr -> i2
        %sum = llvm.add %in, %stored : i2
        %r = llvm.select %flag, %in, %sum : i1, i2
        llvm.return %r : i2
      }`;
    },
  },
];

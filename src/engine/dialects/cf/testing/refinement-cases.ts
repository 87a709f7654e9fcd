// Small graphs of blocks, drawn at random.
import type { Pick } from '../../../testing/refinement/choices.ts';
import type { Family } from '../../../testing/refinement/programs.ts';

const BLOCK_COUNT = 4;

function pickBlock(pick: Pick, number: number): string {
  const values = number === 0 ? ['%x', '%two'] : ['%x', `%v${number}`];
  const later = Array.from({ length: BLOCK_COUNT - number }, (_, step) => number + step + 1);
  const edge = (): string => `^b${pick(later)}(${pick(values)} : i2)`;
  const cases = (): string =>
    pick([[], [0], [1, 2], [0, 1]])
      .map((key) => `, ${key}: ${edge()}`)
      .join('');
  const condition = (): string => pick(['%c', '%c', '%d', '%true']);
  const work = pick([
    () => '',
    () => '',
    () => `vector.print str "${number}"`,
    () => `cf.assert ${condition()}, "failed"`,
  ])();
  const terminator = pick([
    () => `cf.br ${edge()}`,
    () => `cf.cond_br ${condition()}, ${edge()}, ${edge()}`,
    () => `cf.cond_br ${condition()}, ${edge()}, ${edge()}`,
    () => `cf.switch ${pick(['%x', '%x', '%two'])} : i2, [default: ${edge()}${cases()}]`,
    () => `cf.switch %x : i2, [default: ${edge()}${cases()}]`,
    () => pick(['ub.unreachable', `return ${pick(values)} : i2`]),
  ])();
  return `${number === 0 ? '' : `^b${number}(%v${number}: i2):`}\n${work}\n${terminator}`;
}

function pickGraph(pick: Pick): string {
  return `func.func @f(%c: i1, %d: i1, %x: i2) -> i2 {
    %true = arith.constant true
    %two = arith.constant 2 : i2
    ${Array.from({ length: BLOCK_COUNT }, (_, number) => pickBlock(pick, number)).join('\n')}
  ^b${BLOCK_COUNT}(%r: i2):
    return %r : i2
  }`;
}

export const FAMILIES: Family[] = [
  {
    name: 'a jump to a jump',
    passes: ['--canonicalize'],
    program: () => `func.func @f(%x: i2, %y: i2) -> i2 {
      cf.switch %x : i2, [default: ^a, 0: ^b, 1: ^end(%y : i2)]
    ^a:
      vector.print str "a"
      cf.br ^onward(%x : i2)
    ^b:
      vector.print str "b"
      cf.br ^onward(%y : i2)
    ^onward(%v: i2):
      cf.br ^end(%v : i2)
    ^end(%r: i2):
      return %r : i2
    }`,
  },
  {
    name: 'blocks',
    passes: ['--canonicalize', '--canonicalize=region-simplify=aggressive'],
    most: 400,
    program: pickGraph,
  },
  { name: 'blocks, lowered', passes: ['--lower-to-llvm'], most: 40, program: pickGraph },
];

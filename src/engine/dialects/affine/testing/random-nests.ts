// Small nests of affine loops drawn at random, whose accesses all stay within their buffers.
import type { Pick } from '../../../testing/refinement/choices.ts';

export interface NestStyle {
  /** For a program: stages that pass values on through buffers of their own. */
  readonly isStaged?: boolean;
  /** Loops over much the same ranges, with plain subscripts. */
  readonly isRegular?: boolean;
  /** Leaves out carried values, printing, views and all else that is not an affine access to a plain buffer. */
  readonly isPlain?: boolean;
}

const SIZE = 32;
export const GRID = `memref<${SIZE}x${SIZE}xi32>`;
const WINDOW = `memref<31x31xi32, strided<[${SIZE}, 1], offset: 1>>`;

/** Statements on the grids `%A`, `%B` and `%T`, the window `%W` on `%A`, the number `%x` and the index `%n`, of -2 to 4. */
export function pickNests(pick: Pick, { isRegular, isPlain }: NestStyle = {}): string {
  let names = 0;
  const fresh = (stem: string): string => `%${stem}${names++}`;
  const times = (count: number, make: () => string): string => Array.from({ length: count }, make).join('\n');

  /** Counters go from -2 to 6, so each of these lies in 0 to 30. */
  function subscript(counters: readonly string[], usual: string | undefined): string {
    if (counters.length === 0) return pick(['8', '9']);
    const [i, j] = [pick(counters), pick(counters)];
    const near = [
      `${usual ?? i} + 8`,
      `${usual ?? i} + 8`,
      `${usual ?? i} + 8`,
      `${i} + 8`,
      `${i} + ${pick([7, 9])}`,
      '8',
    ];
    if (isRegular || pick([true, false])) return pick(near);
    return pick([
      `${i} + ${j} + 8`,
      `${i} * 2 + ${pick([7, 8])}`,
      `${i} * 2 - ${j} + 12`,
      `14 - ${i}`,
      `${i} + symbol(%n) + 8`,
      `${i} ${pick(['mod', 'floordiv', 'ceildiv'])} ${pick([2, 3])} + 8`,
      `(${i} * 3 + ${j} * 2) ${pick(['mod 5', 'floordiv 4'])} + 8`,
    ]);
  }

  function element(counters: readonly string[]): string {
    const buffer = pick(isRegular ? ['%T', '%T', '%A', '%B'] : ['%A', '%A', '%B', isPlain ? '%A' : pick(['%T', '%W'])]);
    const subscripts = [subscript(counters, counters[0]), subscript(counters, counters[1])];
    return `${buffer}[${subscripts.join(', ')}] : ${buffer === '%W' ? WINDOW : GRID}`;
  }

  function update(counters: readonly string[]): string {
    const [old, scaled, sum, target] = [fresh('v'), fresh('v'), fresh('v'), element(counters)];
    const number = fresh('v');
    return pick([
      () => `${old} = affine.load ${element(counters)}\n${scaled} = arith.muli ${old}, %x : i32
        ${sum} = arith.xori ${scaled}, %x : i32\naffine.store ${sum}, ${target}`,
      () => `${old} = affine.load ${target}\n${scaled} = affine.load ${element(counters)}
        ${sum} = arith.${pick(['addi', 'subi'])} ${scaled}, ${old} : i32\naffine.store ${sum}, ${target}`,
      () =>
        `${number} = arith.index_cast ${pick([...counters, '%n'])} : index to i32\naffine.store ${number}, ${target}`,
    ])();
  }

  function bounds(counters: readonly string[]): string {
    if (isRegular) return pick(['0 to 3', '0 to 3', '0 to 3', '0 to 3', '1 to 4', '0 to 2', '0 to %n']);
    const [outer] = counters.length > 0 ? [pick(counters)] : [];
    const lower = pick(['0', '0', '0', '1', '-2', '%n', 'max affine_map<()[s0] -> (s0, 1)>()[%n]']);
    const upper = pick(['4', '4', '5', '7', '1', '0', '%n', 'min affine_map<()[s0] -> (s0 + 3, 5)>()[%n]']);
    const triangle =
      outer && pick([`affine_map<(d0) -> (d0)>(${outer}) to 5`, `0 to affine_map<(d0) -> (d0)>(${outer})`]);
    const range = pick([false, false, false, true]) && triangle ? triangle : `${lower} to ${upper}`;
    return `${range} step ${pick([1, 1, 1, 2, 3])}`;
  }

  function loop(counters: readonly string[]): string {
    const counter = fresh('i');
    const [head, inner] = [`affine.for ${counter} = ${bounds(counters)}`, [...counters, counter]];
    const isPerfect =
      inner.length < 3 &&
      pick([inner.length === 1, inner.length === 1, true, false]) &&
      pick([true, inner.length === 1]);
    const body = isPerfect ? loop(inner) : times(pick([1, 1, 2]), () => statement(inner));
    if (isPlain || pick([1, 2, 3, 4, 5, 6, 7, 8]) > 1) return `${head} {\n${body}\n}`;
    const [total, sum, term, next] = [fresh('r'), fresh('s'), fresh('v'), fresh('v')];
    return `${total} = ${head} iter_args(${sum} = %x) -> i32 {\n${body}\n${term} = affine.load ${element(inner)}
      ${next} = arith.${pick(['addi', 'muli', 'subi'])} ${sum}, ${term} : i32\naffine.yield ${next} : i32\n}
      affine.store ${total}, ${element(counters)}`;
  }

  function branch(counters: readonly string[]): string {
    const condition = pick(['d0 - d1 == 0', 'd0 - 2 >= 0', 'd0 mod 2 == 0', 'd0 + d1 - 2 >= 0, 3 - d1 >= 0']);
    const head = `affine.if affine_set<(d0, d1) : (${condition})>(${pick(counters)}, ${pick(counters)})`;
    return `${head} {\n${update(counters)}\n}${pick([true, false]) ? ` else {\n${update(counters)}\n}` : ''}`;
  }

  function statement(counters: readonly string[]): string {
    const unusual = (): string => {
      const value = fresh('v');
      return pick([
        `${value} = affine.load ${element(counters)}\nvector.print ${value} : i32`,
        `${value} = arith.constant 8 : index\nmemref.store %x, %A[${value}, ${value}] : ${GRID}`,
      ]);
    };
    const rare = [counters.length < 3 ? loop : update, branch, isPlain ? update : unusual];
    return pick([update, update, update, pick(rare)])(counters);
  }

  return times(pick(isRegular ? [2, 3] : [1, 1, 2]), () => pick([loop, loop, loop, loop, loop, loop, update])([]));
}

/** Nests that each fill a new 4 x 4 buffer from earlier ones, as those made from tensors do. The last writes to `%A`. */
function pickStages(pick: Pick): string {
  const TILE = 'memref<4x4xi32>';
  const count = pick([2, 3, 4]);
  const stages = Array.from({ length: count }, (_, stage) => {
    const isReduction = stage > 0 && pick([false, false, true]);
    const counters = isReduction ? ['%i, %k', '%k, %j'] : ['%i, %j', '%i, %j', '%j, %i'];
    const read = (from: number): string => {
      const at = pick([
        ...counters,
        ...counters,
        pick(['%i, 0', '3 - %i, %j', '%i, (%j + 1) mod 4', '%j, %i floordiv 2']),
      ]);
      return from < 0 ? `${pick(['%A', '%B'])}[${at}] : ${GRID}` : `%t${from}[${at}] : ${TILE}`;
    };
    const target = stage === count - 1 ? `%A[%i, %j] : ${GRID}` : `%t${stage}[%i, %j] : ${TILE}`;
    const nest = (order: readonly string[], body: string): string =>
      order.reduceRight((inner, counter) => `affine.for ${counter} = 0 to 4 {\n${inner}\n}`, body);
    const order = pick([
      ['%i', '%j'],
      ['%i', '%j'],
      ['%j', '%i'],
    ]);
    const body = `%a = affine.load ${read(stage - 1)}
      %b = affine.load ${isReduction ? target : read(pick([-1, -1, stage - 1, stage - 2]))}
      %c = arith.muli %b, %x : i32\n%d = arith.subi %a, %c : i32\naffine.store %d, ${target}`;
    const work = isReduction
      ? `${nest(order, `affine.store %x, ${target}`)}\n${nest(order.toSpliced(pick([0, 2, 2]), 0, '%k'), body)}`
      : nest(order, body);
    return `%t${stage} = memref.alloc() : ${TILE}\n${work}`;
  });
  return stages.join('\n');
}

/** `@f`, which takes `%A`, `%B`, `%n` and `%x`, and `@main`, which prints what it leaves after calls with four values of `%n`. */
export function pickProgram(pick: Pick, style: NestStyle = {}): string {
  const second = style.isPlain ? '%B' : pick(['%B', '%B', '%B', '%A']);
  const call = (n: number): string => `%n${n} = arith.constant ${n} : index
    call @f(%A, ${second}, %n${n}, %x) : (${GRID}, ${GRID}, index, i32) -> ()`;
  return `func.func private @printMemrefI32(memref<*xi32>)
  func.func private @f(%A: ${GRID}, %B: ${GRID}, %n: index, %x: i32) {
    %T = memref.alloc() : ${GRID}
    %W = memref.subview %A[0, 1] [31, 31] [1, 1] : ${GRID} to ${WINDOW}
    ${filled('%T', 11)}
    ${style.isStaged ? pickStages(pick) : pickNests(pick, style)}
    return
  }
  func.func @main() {
    %x = arith.constant 3 : i32
    %A = memref.alloc() : ${GRID}
    %B = memref.alloc() : ${GRID}
    ${filled('%A', 5)}
    ${filled('%B', 7)}
    ${[4, -1, 0, 3].map(call).join('\n')}
    ${['A', 'B']
      .map(
        (name) => `%all${name} = memref.cast %${name} : ${GRID} to memref<*xi32>
    call @printMemrefI32(%all${name}) : (memref<*xi32>) -> ()`,
      )
      .join('\n')}
    return
  }`;
}

function filled(grid: string, factor: number): string {
  return `affine.for %p = 0 to ${SIZE} {
    affine.for %q = 0 to ${SIZE} {
      %position = affine.apply affine_map<(d0, d1) -> (d0 * 101 + d1 * ${factor})>(%p, %q)
      %number = arith.index_cast %position : index to i32
      affine.store %number, ${grid}[%p, %q] : ${GRID}
    }
  }`;
}

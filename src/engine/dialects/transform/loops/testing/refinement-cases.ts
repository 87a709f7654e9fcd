// Loops whose result shows each value of the counter, in order, on ranges that are empty, ragged and whole.
import type { Pick } from '../../../../testing/refinement/choices.ts';
import { returning, type Family } from '../../../../testing/refinement/programs.ts';
import { ANY, applying, scripted } from '../../testing/scripted.ts';

const passes = ['--transform-interpreter'];
const FOR = '!transform.op<"scf.for">';

/** A bound is a number, or one of the parameters `%a` and `%b`. */
function bound(name: string, value: number | string, type: string): string {
  if (typeof value === 'number') return `${name} = arith.constant ${value} : ${type}`;
  return `${name} = arith.${type === 'index' ? 'index_cast' : 'extsi'} ${value} : i3 to ${type}`;
}

function loop([lower, upper, step]: (number | string)[], type: string, comparison = '', term = '%i'): string {
  const extremes = `%min = affine.min affine_map<(i)[end, step] -> (step, end - i)>(%i)[%upper, %step]
    %max = affine.max affine_map<(i)[start] -> (i - start, 1)>(%i)[%lower]`;
  return returning(
    [lower, upper, step].some((each) => typeof each === 'string') ? '%a: i3, %b: i3' : '',
    type,
    `${bound('%lower', lower, type)}\n${bound('%upper', upper, type)}\n${bound('%step', step, type)}
    %three = arith.constant 3 : ${type}
    %r = scf.for ${comparison} %i = %lower to %upper step %step iter_args(%sum = %three) -> (${type}) : ${type} {
      ${term === '%i' ? '' : extremes}
      %shifted = arith.muli %sum, %three : ${type}
      %next = arith.addi %shifted, ${term} : ${type}
      scf.yield %next : ${type}
    }`,
  );
}

function pickBounds(pick: Pick): (number | string)[] {
  return [pick([0, -2, 3, '%a']), pick([-1, 0, 3, 8, 11, '%b']), pick([1, 2, 3])];
}

export const FAMILIES: Family[] = [
  {
    name: 'unrolled loops',
    passes,
    most: 50,
    program(pick) {
      const [type, comparison] = pick([
        ['index', ''],
        ['i8', ''],
        ['i8', 'unsigned'],
      ]);
      const bounds = pickBounds(pick);
      if (comparison && bounds.some((each) => typeof each === 'number' && each < 0)) return undefined;
      const step = `transform.loop.unroll %op {factor = ${pick([1, 2, 3, 4])}} : ${ANY}`;
      return scripted(loop(bounds, type, comparison), 'scf.for', step);
    },
  },
  {
    name: 'peeled loops',
    passes,
    most: 40,
    program(pick) {
      const [isFront, bounds] = [pick([false, true]), [pick([0, -3, '%a']), pick([-1, 5, 11, '%b']), 3]];
      if (isFront && bounds[1] === -1 && bounds[0] !== '%a') return undefined;
      const step = `%loops:2 = transform.loop.peel %op {peel_front = ${isFront}} : (${FOR}) -> (${ANY}, ${ANY})`;
      return scripted(loop(bounds, 'index', '', pick(['%i', '%min'])), 'scf.for', step, FOR);
    },
  },
  {
    name: 'extremes in loops',
    passes,
    most: 40,
    program: (pick) =>
      scripted(
        loop(pickBounds(pick), 'index', '', pick(['%min', '%max'])),
        'scf.for',
        applying('scf.for_loop_canonicalization'),
      ),
  },
  {
    name: 'outlined loops',
    passes,
    program: (pick) =>
      scripted(
        loop([pick([0, '%a']), 5, 2], pick(['index', 'i8'])),
        'scf.for',
        `%made:2 = transform.loop.outline %op {func_name = "${pick(['f', 'g'])}"} : (${ANY}) -> (${ANY}, ${ANY})`,
      ),
  },
];

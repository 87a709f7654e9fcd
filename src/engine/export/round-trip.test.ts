import fc from 'fast-check';
import { expect, test } from 'vitest';
import { constant } from '../llvm-ir/testing/arbitrary-constants.ts';
import { reprint } from '../llvm-ir/testing/read.ts';
import { converted, withoutPreamble } from '../testing/comparison.ts';

const SEEDED = { seed: 22, numRuns: 150 };

/** By way of the Readable view, which keeps the names. */
function roundTrip(llvm: string) {
  const mlir = converted(llvm, { from: 'llvm', to: 'mlir', view: 'readable' });
  return converted(mlir, { from: 'mlir', to: 'llvm', view: 'readable' });
}

/** Without the module flag that every export gets. */
function definitionsIn(llvm: string) {
  return withoutPreamble(llvm)
    .replace(/^!.*\n/gm, '')
    .trim();
}

test('a generated constant comes back as it was', () => {
  // An address comes back with an index of the pointer's width, and with the flags that can be proved.
  const plain = constant.filter(({ type, value }) => !/getelementptr|float8/.test(type + value));
  const property = fc.property(plain, ({ type, value }) => {
    const text = `@g = global ${type} ${value}\ndefine ${type} @f() {\n  ret ${type} ${value}\n}`;
    expect(definitionsIn(roundTrip(text))).toBe(definitionsIn(reprint(text)));
  });
  fc.assert(property, SEEDED);
});

/** Each defines `$r` from the values `$a` and `$b`. */
const INSTRUCTIONS = [
  ...['add nsw', 'sub nuw', 'mul nuw nsw', 'udiv exact', 'srem', 'or disjoint', 'ashr exact'].map(
    (opcode) => `$r = ${opcode} i32 $a, $b`,
  ),
  '$r.c = icmp sle i32 $a, $b\n$r = select i1 $r.c, i32 $a, i32 -7',
  '$r.f = uitofp nneg i32 $a to half\n$r.g = fmul nnan afn half $r.f, $r.f\n$r = fptosi half $r.g to i32',
  '$r.p = getelementptr inbounds [4 x i32], ptr %p, i32 $a, i32 1\n$r = load volatile i32, ptr $r.p, align 2',
  '$r = atomicrmw volatile umax ptr %p, i32 $a syncscope("agent") acq_rel, align 8',
  '$r.x = cmpxchg weak ptr %p, i32 $a, i32 $b release monotonic\n$r = extractvalue { i32, i1 } $r.x, 0',
  '$r.v = insertelement <2 x i32> poison, i32 $a, i32 $b\n$r = extractelement <2 x i32> $r.v, i64 1',
  '$r = tail call fastcc noundef i32 @f(i32 signext $a, ptr nonnull %p)',
  'store atomic i32 $b, ptr %p seq_cst, align 4\n$r = freeze i32 $a',
];

const block = fc.record({
  instructions: fc.array(fc.constantFrom(...INSTRUCTIONS), { minLength: 1, maxLength: 3 }),
  jump: fc.nat(),
});

/** Each block falls through to the next and may jump to any, and has a phi for the value that it starts from. */
const arbitraryFunction = fc.array(block, { minLength: 1, maxLength: 6 }).map((blocks) => {
  const targets = blocks.map(({ jump }, index) => [...new Set([index + 1, jump % (blocks.length + 1)])]);
  const phi = (index: number) => {
    const edges = targets.flatMap((reached, from) => (reached.includes(index) ? `[ %out${from}, %b${from} ]` : []));
    return `b${index}:\n%in${index} = phi i32 ${[...edges, ...(index === 0 ? ['[ %n, %start ]'] : [])].join(', ')}`;
  };
  const bodies = blocks.map(({ instructions }, index) => {
    const names = [`%in${index}`, ...instructions.slice(1).map((_, step) => `%v${index}.${step}`), `%out${index}`];
    const [next, other] = targets[index];
    return [
      phi(index),
      ...instructions.map((text, step) =>
        text
          .replaceAll('$r', names[step + 1])
          .replaceAll('$a', names[step])
          .replaceAll('$b', '%n'),
      ),
      other === undefined
        ? `br label %b${next}`
        : `switch i32 %out${index}, label %b${next} [ i32 -1, label %b${other} ]`,
    ].join('\n');
  });
  const exit = `${phi(blocks.length)}\nret i32 %in${blocks.length}`;
  return ['define fastcc i32 @f(i32 %n, ptr %p) {', 'start:\nbr label %b0', ...bodies, exit, '}'].join('\n');
});

/** MLIR has no name for the entry block, and no order among the ways into a block. */
function canonical(llvm: string) {
  return definitionsIn(llvm)
    .replace(/^start:\n| +; preds.*/gm, '')
    .replace(/%0\b/g, '%start')
    .replace(/(?<=phi i32 ).*/g, (edges) =>
      edges
        .match(/\[.*?\]/g)!
        .sort()
        .join(),
    );
}

test('a generated function comes back as it was', () => {
  const property = fc.property(arbitraryFunction, (text) => {
    expect(canonical(roundTrip(text))).toBe(canonical(reprint(text)));
  });
  fc.assert(property, SEEDED);
});

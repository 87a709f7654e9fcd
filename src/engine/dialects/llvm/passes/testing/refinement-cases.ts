// Programs for LLVM's scalar passes: each identity with its near misses, and random control flow over memory.
import type { Pick } from '../../../../testing/refinement/choices.ts';
import { INTEGER_PREDICATES, type Family } from '../../../../testing/refinement/programs.ts';

const passes = ['--passes=instsimplify'];
const DIVISIONS = ['sdiv', 'udiv', 'srem', 'urem'];
const BINARY = ['add', 'sub', 'mul', 'and', 'or', 'xor', 'shl', 'lshr', 'ashr', ...DIVISIONS];
const EXTREMES = ['smin', 'smax', 'umin', 'umax'];

const CONSTANTS = [-4, -1, 0, 1, 2, 3].map((n) => `%c${n} = llvm.mlir.constant(${n} : i3) : i3`).join('\n');

function func(parameters: string, type: string, body: string): string {
  return `llvm.func @f(${parameters}) -> ${type} {
    ${CONSTANTS}
    %poison = llvm.mlir.poison : i3
    ${body}
    llvm.return %r : ${type}
  }`;
}

/** `name` may have a flag after it, as in `shl nuw`. */
function binary(name: string, left: string, right: string): string {
  const [mnemonic, flag = ''] = name.split(' ');
  if (EXTREMES.includes(mnemonic)) return `llvm.intr.${mnemonic}(${left}, ${right}) : (i3, i3) -> i3`;
  if (flag.startsWith('n')) return `llvm.${mnemonic} ${left}, ${right} overflow<${flag}> : i3`;
  return `llvm.${mnemonic} ${flag} ${left}, ${right} : i3`;
}

function eitherWay(pick: Pick, left: string, right: string): [string, string] {
  return pick([
    [left, right],
    [right, left],
  ]);
}

/** An operation, and those that it may undo or absorb. */
const NESTINGS: Readonly<Record<string, readonly string[]>> = {
  add: ['sub nsw'],
  sub: ['add nuw', 'sub'],
  mul: ['sdiv exact', 'udiv exact', 'udiv'],
  srem: ['srem', 'urem'],
  urem: ['urem'],
  shl: ['lshr exact', 'ashr exact', 'lshr'],
  lshr: ['shl nuw', 'shl nsw'],
  ashr: ['shl nuw', 'shl nsw'],
  and: ['and', 'or disjoint'],
  or: ['and', 'or disjoint'],
  xor: ['xor'],
  ...Object.fromEntries(EXTREMES.map((name) => [name, [name]])),
};

const ON_CONSTANTS: readonly (readonly [type: string, operation: string])[] = [
  ...['bitreverse', 'bswap', 'ctpop'].map((name) => ['i16', `intr.${name}(%i) : (i16) -> i16`] as const),
  ...['ctlz', 'cttz'].map(
    (name) => ['i16', `"llvm.intr.${name}"(%i) <{is_zero_poison = false}> : (i16) -> i16`] as const,
  ),
  ['i16', '"llvm.intr.abs"(%i) <{is_int_min_poison = true}> : (i16) -> i16'],
  ...['sadd', 'uadd', 'ssub', 'usub', 'sshl', 'ushl'].map(
    (name) => ['i3', `intr.${name}.sat(%c3, %c2) : (i3, i3) -> i3`] as const,
  ),
  ...['scmp', 'ucmp'].map((name) => ['i3', `intr.${name}(%c-1, %c2) : (i3, i3) -> i3`] as const),
  ...['fshl', 'fshr'].map((name) => ['i3', `intr.${name}(%c3, %c-4, %c1) : (i3, i3, i3) -> i3`] as const),
  ...['fabs', 'sqrt', 'floor', 'ceil', 'trunc', 'round', 'roundeven'].map(
    (name) => ['f32', `intr.${name}(%f) : (f32) -> f32`] as const,
  ),
  ...['fadd', 'fsub', 'fmul', 'fdiv', 'frem'].map((name) => ['f32', `${name} %f, %f : f32`] as const),
  ...['sext', 'zext'].map((name) => ['i32', `${name} %i : i16 to i32`] as const),
  ...['sitofp', 'uitofp'].map((name) => ['f32', `${name} %i : i16 to f32`] as const),
  ...['fptosi', 'fptoui'].map((name) => ['i16', `${name} %f : f32 to i16`] as const),
  ['i3', 'trunc %i : i16 to i3'],
  ['f32', 'fneg %f : f32'],
  ['f64', 'fpext %f : f32 to f64'],
  ['f16', 'fptrunc %f : f32 to f16'],
  ['i1', 'fcmp "ole" %f, %f : f32'],
  ['vector<2xi8>', 'bitcast %i : i16 to vector<2xi8>'],
  ['i16', 'freeze %i : i16'],
  ['i64', 'ptrtoint %nowhere : !llvm.ptr to i64'],
];

const PAIR = '!llvm.struct<(i3, i3)>';

const UNDONE: readonly (readonly [type: string, body: string])[] = [
  ['i3', '%a = llvm.sext %x : i3 to i8\n%r = llvm.trunc %a overflow<nuw> : i8 to i3'],
  ['i3', '%a = llvm.bitcast %x : i3 to vector<3xi1>\n%r = llvm.bitcast %a : vector<3xi1> to i3'],
  ['i3', '%a = llvm.freeze %x : i3\n%r = llvm.freeze %a : i3'],
  [
    'i1',
    '%t = llvm.mlir.constant(true) : i1\n%f = llvm.mlir.constant(false) : i1\n%r = llvm.select %b, %t, %f : i1, i1',
  ],
  ['i3', '%r = llvm.select %b, %poison, %x : i1, i3'],
  ['i3', '%r = llvm.select %b, %x, %x : i1, i3'],
  ['i3', '%t = llvm.mlir.constant(false) : i1\n%r = llvm.select %t, %c1, %x : i1, i3'],
  ...[0, 1].map(
    (field) =>
      [
        'i3',
        `%z = llvm.mlir.zero : ${PAIR}
        %p = llvm.insertvalue %x, %z[0] : ${PAIR}
        %q = llvm.insertvalue %c2, %p[1] : ${PAIR}
        %r = llvm.extractvalue %q[${field}] : ${PAIR}`,
      ] as const,
  ),
  ...[0, 2].map(
    (index) =>
      [
        'i8',
        `%table = llvm.mlir.addressof @table : !llvm.ptr
        %at = llvm.getelementptr %table[${index}] : (!llvm.ptr) -> !llvm.ptr, i8
        %r = llvm.load %at : !llvm.ptr -> i8`,
      ] as const,
  ),
  ...['ptr', 'ptr<1>'].map(
    (type) =>
      [
        'i1',
        `%nowhere = llvm.mlir.poison : i64
        %p = llvm.inttoptr %nowhere : i64 to !llvm.${type}
        %q = llvm.addrspacecast %p : !llvm.${type} to !llvm.ptr<2>
        %r = llvm.icmp "eq" %q, %q : !llvm.ptr<2>`,
      ] as const,
  ),
];

/** Straight-line code over three slots, of which `%g` escapes, and a pointer that may be to either of two. It defines `%NAME`. */
function statements(pick: Pick, name: string, values: readonly string[]): string {
  const known = [...values];
  const value = (): string => pick(known);
  const pointer = (): string => pick(['%p', '%p', '%q', '%g', '%either']);
  const lines = [0, 1, 2, 3].map((step) => {
    const result = step === 3 ? `%${name}` : `%${name}_${step}`;
    const kind =
      step === 3 ? pick(['load', 'compute']) : pick(['load', 'load', 'compute', 'compute', 'store', 'store', 'call']);
    if (kind === 'store') return `llvm.store ${value()}, ${pointer()} : i3, !llvm.ptr`;
    if (kind === 'call') return 'llvm.call @bump(%g) : (!llvm.ptr) -> ()';
    const text =
      kind === 'load'
        ? `llvm.load ${pointer()} : !llvm.ptr -> i3`
        : binary(pick(['add', 'add nsw', 'add nuw', 'and', 'urem', 'sdiv']), value(), value());
    known.push(result);
    return `${result} = ${text}`;
  });
  return lines.join('\n');
}

/** A loop of up to two rounds around a diamond. */
function controlFlow(pick: Pick): string {
  const outer = ['%x', '%y', '%c2'];
  const test = (name: string, values: readonly string[]): string =>
    `%${name} = llvm.icmp "${pick(['eq', 'ne', 'slt'])}" ${pick(values)}, ${pick(['%c2', '%y'])} : i3`;
  const body = `%one = llvm.mlir.constant(1 : i32) : i32
    %p = llvm.alloca %one x i3 : (i32) -> !llvm.ptr
    %pair = llvm.alloca %one x !llvm.array<2 x i3> : (i32) -> !llvm.ptr
    %q = llvm.getelementptr %pair[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.array<2 x i3>
    %g = llvm.alloca %one x i3 : (i32) -> !llvm.ptr
    llvm.store %x, %p : i3, !llvm.ptr
    llvm.store %c1, %q : i3, !llvm.ptr
    llvm.store %c2, %g : i3, !llvm.ptr
    ${test('which', outer)}
    %either = llvm.select %which, ${pick(['%q', '%g'])}, %g : i1, !llvm.ptr
    ${test('enters', outer)}
    llvm.cond_br %enters, ^head(%c0, ${pick(outer)} : i3, i3), ${pick(['^exit(%y : i3)', '^head(%c1, %c2 : i3, i3)'])}
  ^head(%i: i3, %carried: i3):
    ${statements(pick, 'h', [...outer, '%carried'])}
    ${test('left', [...outer, '%h', '%i', '%carried'])}
    llvm.cond_br %left, ^then, ${pick(['^join(%carried : i3)', '^join(%c2 : i3)', '^exit(%h : i3)'])}
  ^then:
    ${statements(pick, 't', [...outer, '%h'])}
    llvm.br ^join(${pick(['%t', '%c2', '%carried', '%poison'])} : i3)
  ^join(%j: i3):
    ${pick([statements(pick, 'k', [...outer, '%j']), ''])}
    %next = llvm.add %i, %c1 : i3
    %again = llvm.icmp "slt" %next, %c2 : i3
    llvm.cond_br %again, ^head(%next, %j : i3, i3), ^exit(${pick(['%j', '%h', '%c2'])} : i3)
  ^exit(%e: i3):
    %last = llvm.load ${pick(['%p', '%q', '%g'])} : !llvm.ptr -> i3
    %r = llvm.xor %e, %last : i3`;
  return `llvm.func @bump(%g: !llvm.ptr) {
      %three = llvm.mlir.constant(3 : i3) : i3
      llvm.store %three, %g : i3, !llvm.ptr
      llvm.return
    }
    ${func('%x: i3, %y: i3', 'i3', body)}`;
}

export const FAMILIES: Family[] = [
  {
    name: 'simplifying one operation',
    passes,
    most: 300,
    program: (pick) =>
      func(
        '%x: i3',
        'i3',
        `%r = ${binary(pick([...BINARY, ...EXTREMES]), ...eitherWay(pick, '%x', pick(['%x', '%c0', '%c1', '%c-1', '%poison'])))}`,
      ),
  },
  {
    name: 'simplifying an operation on another',
    passes,
    program(pick) {
      const outer = pick(Object.keys(NESTINGS));
      const inner = binary(pick(NESTINGS[outer]), ...eitherWay(pick, '%x', '%y'));
      return func('%x: i3, %y: i3', 'i3', `%a = ${inner}\n%r = ${binary(outer, ...eitherWay(pick, '%a', '%y'))}`);
    },
  },
  {
    name: 'simplifying with a complement or a bound',
    passes,
    program(pick) {
      const [inner, other] = pick([
        [binary('xor', '%x', '%c-1'), '%x'],
        [binary('and', '%x', '%c1'), pick(['%c1', '%c2'])],
      ]);
      const outer = pick(['add', 'and', 'or', 'xor', 'udiv', 'urem', 'lshr']);
      return func('%x: i3', 'i3', `%a = ${inner}\n%r = ${binary(outer, ...eitherWay(pick, '%a', other))}`);
    },
  },
  {
    name: 'comparisons that ranges decide',
    passes,
    most: 150,
    program(pick) {
      const constant = (): string => pick(['%c-4', '%c-1', '%c0', '%c1', '%c2', '%c3']);
      const first = pick([binary(pick(BINARY), '%x', constant()), `llvm.${pick(['zext', 'sext'])} %b : i1 to i3`]);
      const second = pick([
        binary(pick(BINARY), ...eitherWay(pick, '%a', constant())),
        `llvm.select %b, %a, ${constant()} : i1, i3`,
      ]);
      const compared = eitherWay(pick, pick(['%a', '%a', '%s']), constant()).join(', ');
      return func(
        '%x: i3, %b: i1',
        'i1',
        `%a = ${first}\n%s = ${second}\n%r = llvm.icmp "${pick(INTEGER_PREDICATES)}" ${compared} : i3`,
      );
    },
  },
  {
    name: 'simplifying floats',
    passes,
    program: (pick) =>
      func(
        '%x: f16',
        'f16',
        `%k = llvm.mlir.constant(${pick(['0.0', '-0.0', '1.0'])} : f16) : f16
        %n = llvm.fneg %x : f16
        %r = ${pick(['llvm.fneg %n', ...['fadd', 'fsub', 'fmul', 'fdiv'].map((name) => `llvm.${name} %x, %k`)])} : f16`,
      ),
  },
  {
    name: 'evaluating constants',
    passes,
    program(pick) {
      const [type, operation] = pick(ON_CONSTANTS);
      return func(
        '',
        type,
        `%i = llvm.mlir.constant(-300 : i16) : i16
        %f = llvm.mlir.constant(2.5 : f32) : f32
        %nowhere = llvm.mlir.poison : !llvm.ptr
        %r = ${operation.startsWith('"') ? '' : 'llvm.'}${operation}`,
      );
    },
  },
  {
    name: 'simplifying casts, choices and members',
    passes,
    program: (pick) => `llvm.mlir.global internal constant @table("abc")\n${func('%x: i3, %b: i1', ...pick(UNDONE))}`,
  },
  {
    name: 'optimizing loops and branches over memory',
    passes: ['sccp', 'adce', 'early-cse', 'gvn', 'licm'].map((name) => `--passes=${name}`),
    most: 25,
    program: controlFlow,
  },
];

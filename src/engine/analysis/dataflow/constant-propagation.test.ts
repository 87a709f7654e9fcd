import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { MlirVersion } from '../../driver/request.ts';
import type { Operation } from '../../ir/operation.ts';
import { actOnClaims } from '../../testing/constant-claims.ts';
import { bodyText, validModule } from '../../testing/mlir.ts';
import { run } from '../../testing/run.ts';
import { CONSTANT_LATTICE, ConstantPropagation, type ConstantState } from './constant-propagation.ts';
import { DataFlowSolver } from './solver.ts';

function stateText(state: ConstantState | undefined): string {
  if (state === undefined) return 'unreached';
  return state !== 'overdefined' && state.constant.kind === 'integer' ? String(state.constant.value) : '?';
}

/** The state of each value, by its name. */
function statesIn(root: Operation): Record<string, string> {
  const solver = new ConstantPropagation(root);
  const states: Record<string, string> = {};
  root.walk(({ results, regions }) => {
    const values = [...results, ...regions.flatMap((region) => region.blocks().flatMap((block) => block.arguments))];
    for (const value of values) states[value.name ?? ''] = stateText(solver.stateOf(value));
  });
  return states;
}

const states = (text: string, version?: MlirVersion) => statesIn(validModule(text, version));
const NUMBERS = [0, 1, 2].map((n) => `%c${n} = arith.constant ${n} : index`).join('\n');
const inFunction = (body: string) => `func.func @f(%n: index, %flag: i1) {\n${NUMBERS}\n${body}\nreturn\n}`;

const COUNTING = inFunction(`
    cf.br ^head(%c0, %c1 : index, index)
  ^head(%i: index, %x: index):
    %same = arith.cmpi eq, %x, %c1 : index
    cf.cond_br %same, ^latch(%x : index), ^never
  ^never:
    %other = arith.addi %x, %c1 : index
    cf.br ^latch(%other : index)
  ^latch(%y: index):
    %next = arith.addi %i, %y : index
    cf.cond_br %flag, ^head(%next, %y : index, index), ^exit
  ^exit:`);

describe('blocks', () => {
  test('a value that only a dead edge would change stays constant around a loop', () => {
    expect(states(COUNTING)).toMatchObject({ x: '1', y: '1', other: 'unreached', i: '?', next: '?' });
  });

  test('of two edges to one block, only one may be executable', () => {
    const module = validModule(
      inFunction(`%no = arith.constant false
        cf.cond_br %no, ^join(%c1 : index), ^join(%c2 : index)
      ^join(%x: index):`),
    );
    const branch = module.regions[0].first!.first!.regions[0].first!.last!;
    const solver = new ConstantPropagation(module);
    expect([0, 1].map((edge) => solver.isEdgeExecutable(branch, edge))).toEqual([false, true]);
    expect(statesIn(module).x).toBe('2');
  });

  test.each([
    [255, '1'],
    [7, '2'],
    [3, '0'],
  ])('a switch on %i', (flag, x) => {
    const text = inFunction(`%key = arith.constant ${flag} : i8
        cf.switch %key : i8, [default: ^join(%c0 : index), -1: ^join(%c1 : index), 7: ^join(%c2 : index)]
      ^join(%x: index):`);
    expect(states(text).x).toBe(x);
  });

  test.each([22, 15] as const)('the LLVM dialect of MLIR %i', (version) => {
    const text = `llvm.func internal @same(%a: i32) -> i32 { llvm.return %a : i32 }
      llvm.func @f(%n: i32) {
        %yes = llvm.mlir.constant(true) : i1
        %four = llvm.mlir.constant(4 : i32) : i32
        %r = llvm.call @same(%four) : (i32) -> i32
        llvm.cond_br %yes, ^choose, ^end(%n : i32)
      ^choose:
        llvm.switch %r : i32, ^end(%n : i32) [4: ^end(%r : i32)]
      ^end(%x: i32):
        llvm.return
      }`;
    expect(states(text, version).x).toBe('4');
  });

  test('an unknown branch may take any edge, and pass anything', () => {
    expect(states(inFunction(`"test.jump"(%c1) [^next] : (index) -> ()\n^next(%x: index):`)).x).toBe('?');
  });
});

describe('regions', () => {
  test('conditionals', () => {
    const text = inFunction(`%less = arith.cmpi ult, %c1, %c2 : index
      %taken = scf.if %less -> index { scf.yield %c1 : index } else { scf.yield %n : index }
      %alike = scf.if %flag -> index { scf.yield %taken : index } else { scf.yield %c1 : index }
      %unlike = scf.if %flag -> index { scf.yield %c2 : index } else { scf.yield %c1 : index }
      %case = scf.index_switch %taken -> index case 1 { scf.yield %c2 : index } default { scf.yield %n : index }
      %rest = scf.index_switch %c0 -> index case 1 { scf.yield %n : index } default { scf.yield %c0 : index }
      %set = affine.if affine_set<(i) : (i >= 0)>(%n) -> index { affine.yield %c1 : index } else { affine.yield %taken : index }
      %once = scf.execute_region -> index { scf.yield %case : index }`);
    expect(states(text)).toMatchObject({
      taken: '1',
      alike: '1',
      unlike: '?',
      case: '2',
      rest: '0',
      set: '1',
      once: '2',
    });
  });

  test('loops', () => {
    const loop = (name: string, bounds: string, next: string, dialect = 'scf') =>
      `%${name} = ${dialect}.for ${bounds} iter_args(%a = %c1) -> index { ${dialect}.yield %${next} : index }`;
    const text = inFunction(
      [
        '%minus = arith.constant -1 : index',
        loop('kept', '%i = %c0 to %n step %c1', 'a'),
        loop('perhaps', '%j = %c0 to %n step %c1', 'c2'),
        loop('entered', '%j = %c0 to %c2 step %c1', 'c2'),
        loop('skipped', '%j = %c0 to %minus step %c1', 'c2'),
        loop('unsigned', 'unsigned %j = %c0 to %minus step %c1', 'c2'),
        loop('affine', '%j = 0 to 4', 'c2', 'affine'),
        `%while = scf.while (%b = %c2) : (index) -> index {
          %more = arith.cmpi ult, %b, %c1 : index
          scf.condition(%more) %b : index
        } do {
        ^body(%dead: index):
          scf.yield %n : index
        }
        %sum = scf.parallel (%k) = (%c0) to (%n) step (%c1) init (%c1) -> index {
          scf.reduce(%c1 : index) {
          ^combine(%left: index, %right: index):
            %both = arith.addi %left, %right : index
            scf.reduce.return %both : index
          }
        }`,
      ].join('\n'),
    );
    const found = states(text);
    expect(found).toMatchObject({ i: '?', kept: '1', perhaps: '?', entered: '2', skipped: '1', unsigned: '2' });
    expect(found).toMatchObject({ affine: '2', while: '2', dead: 'unreached', k: '?', sum: '?', both: '?' });
  });

  test('an unknown operation may run its regions, in which values may form a cycle', () => {
    const text = inFunction(`%r = "test.region"() ({
        %known = arith.addi %c1, %c1 : index
        %cycle = arith.addi %cycle, %c1 : index
        "test.yield"(%known) : (index) -> ()
      }) : () -> index`);
    expect(states(text)).toMatchObject({ known: '2', cycle: '?', r: '?' });
  });
});

describe('calls', () => {
  const calling = (visibility: string, more: string = '') => `
    func.func ${visibility} @twice(%a: index) -> index {
      %sum = arith.addi %a, %a : index
      return %sum : index
    }
    ${inFunction(`%r = func.call @twice(%c2) : (index) -> index\n${more}`)}`;

  test('constants go into a private function and come back', () => {
    expect(states(calling('private'))).toMatchObject({ a: '2', r: '4' });
  });

  test.each([
    ['is public', calling('')],
    ['has another call', calling('private', '%s = func.call @twice(%c1) : (index) -> index')],
    ['has its address taken', calling('private', '%p = func.constant @twice : (index) -> index')],
    ['is named by an attribute', calling('private', '"test.keep"() {all = [@twice]} : () -> ()')],
  ])('but not where it %s', (_, text) => {
    expect(states(text)).toMatchObject({ a: '?', r: '?' });
  });

  test('nor where only one function is analysed', () => {
    const [callee, caller] = validModule(calling('private')).regions[0].first!.operations();
    expect([statesIn(callee).a, statesIn(caller).r]).toEqual(['?', '?']);
  });

  test.each([
    ['', '7'],
    ['weak', '?'],
    ['linkonce_odr', '?'],
  ])("what a function of linkage '%s' returns", (linkage, r) => {
    const text = `llvm.func ${linkage} @seven() -> i32 {
        %c = llvm.mlir.constant(7 : i32) : i32
        llvm.return %c : i32
      }
      llvm.func @f() {
        %r = llvm.call @seven() : () -> i32
        llvm.return
      }`;
    expect(states(text).r).toBe(r);
  });

  test('a byval argument is the address of a copy', () => {
    const module = validModule(`llvm.mlir.global @g(0 : i32) : i32
      llvm.func internal @take(%copy: !llvm.ptr {llvm.byval = i32}, %plain: !llvm.ptr) { llvm.return }
      llvm.func @f() {
        %p = llvm.mlir.addressof @g : !llvm.ptr
        llvm.call @take(%p, %p) : (!llvm.ptr, !llvm.ptr) -> ()
        llvm.return
      }`);
    const solver = new ConstantPropagation(module);
    const parameters = module.regions[0].first!.first!.next!.regions[0].first!.arguments;
    expect(parameters.map((value) => solver.constantOf(value)?.constant.kind)).toEqual([undefined, 'symbol']);
  });
});

describe('the solver', () => {
  test('shows each iteration, in which a hope can be given up', () => {
    const solver = new DataFlowSolver(validModule(COUNTING), CONSTANT_LATTICE);
    const history: string[] = [];
    for (let iteration; (iteration = solver.step());) {
      for (const { value, state } of iteration.raised) if (value.name === 'i') history.push(`i = ${stateText(state)}`);
      for (const { name } of iteration.blocks) if (name) history.push(`^${name}`);
    }
    expect(history).toEqual(['i = 0', '^head', '^latch', 'i = ?', '^exit']);
  });

  test('takes any lattice', () => {
    const module = validModule(COUNTING);
    const dependsOnArgument = new DataFlowSolver<boolean>(module, {
      overdefined: () => true,
      join: (old, incoming) => old || incoming,
      transfer: (op, stateOf) => op.results.map(() => op.operands.some(stateOf)),
    }).run();
    const [entry, , never] = module.regions[0].first!.first!.regions[0].blocks();
    const values = [entry.arguments[0], never.first!.results[0]];
    expect(values.map((value) => dependsOnArgument.stateOf(value))).toEqual([true, false]);
  });

  test('leaves the IR as it is, where a folder would change it', () => {
    const module = validModule(inFunction('%x = arith.muli %c0, %n : index\n%y = arith.addi %x, %n : index'));
    const before = bodyText(module);
    expect(statesIn(module)).toMatchObject({ x: '0', y: '?' });
    expect(bodyText(module)).toBe(before);
    expect(module.regions[0].first!.first!.regions[0].first!.arguments[0].uses()).toHaveLength(2);
  });

  test('follows a chain of 10,000 blocks', () => {
    const links = Array.from({ length: 10_000 }, (_, i) => `cf.br ^b${i}(%v${i} : index)\n^b${i}(%v${i + 1}: index):`);
    expect(states(inFunction(`%v0 = arith.addi %c1, %c1 : index\n${links.join('\n')}`)).v10000).toBe('2');
  });
});

describe('against the interpreter', () => {
  const KINDS = ['addi', 'subi', 'muli', 'andi', 'xori', 'select', 'if', 'for', 'while', 'blocks', 'call'] as const;

  /** Each choice picks a kind of statement or an operand. Every value is printed, and every loop ends. */
  function programOf(choices: readonly number[]): string {
    let [position, count] = [0, 0];
    const pick = <Item>(items: readonly Item[]) => items[choices[position++ % choices.length] % items.length];
    const body = (outer: readonly string[], depth: number, end: string): string => {
      const scope = [...outer];
      const lines = [0, 1, 2].map(() => {
        const [x, a, b, c] = [`%v${count++}`, pick(scope), pick(scope), pick(scope)];
        const inner = (terminator: string, ...more: string[]) => body([...scope, ...more], depth - 1, terminator);
        const kind = pick(KINDS.slice(0, depth > 0 ? undefined : 6));
        const texts: Record<string, () => string> = {
          select: () => `arith.select ${x}c, ${c}, ${a} : i32`,
          call: () => `func.call @helper(${a}, ${b}) : (i32, i32) -> i32`,
          if: () => `scf.if ${x}c -> i32 { ${inner('scf.yield # : i32')} } else { ${inner('scf.yield # : i32')} }`,
          for: () => `scf.for ${x}i = %k0 to ${x}n step %k1 iter_args(${x}a = ${b}) -> i32 : i32 {
            ${inner('scf.yield # : i32', `${x}i`, `${x}a`)} }`,
          while: () => `scf.while (${x}a = ${b}, ${x}go = ${x}c) : (i32, i1) -> i32 {
            scf.condition(${x}go) ${x}a : i32
            } do { ^body(${x}b: i32): ${inner('scf.yield #, %no : i32, i1', `${x}b`)} }`,
          blocks: () => `scf.execute_region -> i32 { cf.br ^head(${b}, ${x}c : i32, i1)
            ^head(${x}a: i32, ${x}go: i1): cf.cond_br ${x}go, ^again, ^exit
            ^again: ${inner('cf.br ^head(#, %no : i32, i1)', `${x}a`)}
            ^exit: scf.yield ${x}a : i32 }`,
        };
        const text = texts[kind]?.() ?? `arith.${kind} ${a}, ${b} : i32`;
        scope.push(x);
        return `${x}c = arith.cmpi slt, ${a}, ${b} : i32
          ${x}n = arith.andi ${c}, %k3 : i32
          ${x} = ${text}
          vector.print ${x} : i32`;
      });
      return `${lines.join('\n')}\n${end.replace('#', pick(scope))}`;
    };
    const numbers = [0, 1, 3].map((n) => `%k${n} = arith.constant ${n} : i32`).join('\n');
    return `func.func private @helper(%p: i32, %q: i32) -> i32 {
        ${numbers}
        ${body(['%p', '%q'], 0, 'return # : i32')}
      }
      func.func @main(%input: i32) {
        ${numbers}
        %no = arith.constant false
        ${body(['%k0', '%k1', '%k3', '%input'], 2, 'return')}
      }`;
  }

  test('a random program prints the same once the claims are acted on', () => {
    const choices = fc.noBias(fc.array(fc.nat(9999), { minLength: 60, maxLength: 60 }));
    let claims = 0;
    fc.assert(
      fc.property(choices, fc.integer({ min: -2, max: 4 }), (picked, input) => {
        const module = validModule(programOf(picked));
        const options = { arguments: [String(input)] };
        const before = run(bodyText(module), options);
        expect(before.problems).toEqual([]);
        claims += actOnClaims(module);
        expect(run(bodyText(module), options)).toEqual(before);
      }),
      { numRuns: 40 },
    );
    expect(claims).toBeGreaterThan(200);
  });

  test('and a wrong claim shows', () => {
    const module = validModule(`func.func @main() {
      %yes = arith.constant true
      scf.if %yes { vector.print %yes : i1 }
      return
    }`);
    const wrong = new ConstantPropagation(module);
    wrong.isExecutable = (block) => block.parentOp?.name !== 'scf.if';
    actOnClaims(module, wrong);
    expect(run(bodyText(module)).problems.join()).toContain('found dead');
  });
});

// Programs drawn at random in which buffers flow through branches, loops, calls and views, and none is freed.
import type { Pick } from '../../../../testing/refinement/choices.ts';

const T = 'memref<2xi32, strided<[1], offset: ?>>';

const HELPERS = `
memref.global "private" @global : memref<2xi32> = dense<[70, 71]>
func.func private @either(%c: i1, %a: ${T}, %b: ${T}) -> (${T}, ${T}) {
  %r = arith.select %c, %a, %b : ${T}
  %new = memref.alloc() : memref<2xi32>
  memref.copy %a, %new : ${T} to memref<2xi32>
  %any = memref.cast %new : memref<2xi32> to ${T}
  %s = scf.if %c -> ${T} { scf.yield %any : ${T} } else { scf.yield %b : ${T} }
  return %r, %s : ${T}, ${T}
}`;

/** Writes operations that each define one more buffer. Every new one holds a number of its own. */
class Writer {
  private readonly pick: Pick;
  private count = 0;

  constructor(pick: Pick) {
    this.pick = pick;
  }

  /** Adds the names of its buffers to `scope`. */
  statements(scope: string[], length: number, depth: number): string {
    return Array.from({ length }, () => {
      const name = `%v${this.count++}`;
      const text = this.definition(name, scope, depth);
      scope.push(name);
      return text;
    }).join('\n');
  }

  private definition(name: string, scope: readonly string[], depth: number): string {
    const { pick } = this;
    const [any, flag] = [(): string => pick(scope.slice(-4)), (): string => pick(['%p', '%q'])];
    const filled = (kind: string): string => `${name}_a = memref.${kind}() : memref<4xi32>
      ${name}_n = arith.constant ${this.count} : i32
      affine.for %k = 0 to 4 { affine.store ${name}_n, ${name}_a[%k] : memref<4xi32> }
      ${name} = memref.subview ${name}_a[${pick(['%c0', '%n'])}] [2] [1] : memref<4xi32> to ${T}`;
    const body = (extra: readonly string[], terminator: string = 'scf.yield'): string => {
      const inner = [...scope, ...extra];
      return `${this.statements(inner, pick([0, 1, 2]), depth - 1)}\n${terminator} ${pick(inner.slice(-3))} : ${T}`;
    };
    if (scope.length === 0) return filled('alloc');
    const plain = [
      () => filled('alloc'),
      () => filled('alloc'),
      () => filled('alloca'),
      () =>
        `${name}_g = memref.get_global @global : memref<2xi32>\n${name} = memref.cast ${name}_g : memref<2xi32> to ${T}`,
      () => `${name} = arith.select ${flag()}, ${any()}, ${any()} : ${T}`,
      () => `${name}_b, ${name} = func.call @either(${flag()}, ${any()}, ${any()}) : (i1, ${T}, ${T}) -> (${T}, ${T})`,
      () => `${name}, ${name}_b = func.call @either(${flag()}, ${any()}, ${any()}) : (i1, ${T}, ${T}) -> (${T}, ${T})`,
    ];
    const nested = [
      () => `${name} = scf.if ${flag()} -> ${T} { ${body([])} } else { ${body([])} }`,
      () =>
        `${name} = scf.for ${name}_i = %c0 to %n step %c1 iter_args(${name}_c = ${any()}) -> ${T} { ${body([`${name}_c`])} }`,
      () =>
        `${name} = affine.for ${name}_i = 0 to 2 iter_args(${name}_c = ${any()}) -> ${T} { ${body([`${name}_c`], 'affine.yield')} }`,
      () => `${name}_e, ${name} = scf.while (${name}_g = ${flag()}, ${name}_c = ${any()}) : (i1, ${T}) -> (i1, ${T}) {
          scf.condition(${name}_g) %false, ${name}_c : i1, ${T}
        } do {
        ^body(${name}_s: i1, ${name}_d: ${T}):
          ${body([`${name}_d`], `scf.yield ${name}_s,`).replace(/: memref[^\n]*$/, `: i1, ${T}`)}
        }`,
    ];
    return pick(depth > 0 ? [...plain, ...nested, ...nested] : plain)();
  }
}

/** `@f` takes two conditions, and returns a number that depends on which buffers reach its end. */
export function pickProgram(pick: Pick): string {
  const [writer, scope] = [new Writer(pick), [] as string[]];
  const start = writer.statements(scope, 3, 2);
  const [side, looping] = [[...scope], [...scope, '%carried']];
  const branch = pick([
    () => `cf.cond_br %p, ^side, ^loop(${pick(scope)}, %q : ${T}, i1)`,
    () =>
      `cf.switch %key : i32, [default: ^side, 1: ^loop(${pick(scope)}, %q : ${T}, i1), 2: ^loop(${pick(scope)}, %p : ${T}, i1)]`,
  ])();
  return `${HELPERS}
    func.func @f(%p: i1, %q: i1) -> i32 {
      %false = arith.constant false
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %c2 = arith.constant 2 : index
      %half = arith.select %p, %c1, %c0 : index
      %n = arith.select %q, %c2, %half : index
      %key = arith.index_cast %n : index to i32
      ${start}
      ${branch}
    ^side:
      ${writer.statements(side, 1, 1)}
      cf.br ^loop(${pick(side)}, %false : ${T}, i1)
    ^loop(%carried: ${T}, %again: i1):
      ${writer.statements(looping, pick([0, 1]), 0)}
      cf.cond_br %again, ^loop(${pick(looping.slice(-2))}, %false : ${T}, i1), ^end
    ^end:
      %x = memref.load ${pick(looping.slice(-2))}[%c1] : ${T}
      %y = memref.load ${pick(looping)}[%c0] : ${T}
      %hundred = arith.constant 100 : i32
      %high = arith.muli %x, %hundred : i32
      %r = arith.addi %high, %y : i32
      return %r : i32
    }`;
}

// Operations that tell the compiler something, and do little or nothing when they run.
import { CallIntrinsic } from '../../dialects/llvm/intrinsics/call-intrinsic.ts';
import { InlineAsm } from '../../dialects/llvm/operations.ts';
import type { ViewOf } from '../../ir/definition/op-definition.ts';
import { scalarOf } from '../../ir/types/queries.ts';
import { UnrealizedCast } from '../../ir/unrealized-cast.ts';
import { fromByteString } from '../../support/byte-string.ts';
import { meaningOf, type Assembler, type Meaning, type NamedMeaning } from '../machine/assembler.ts';
import { Trap, undefinedBehaviour, unsupported } from '../stops.ts';
import { ALL_BITS, bitsOf, defined, mapLanes, Undef } from '../values/datum.ts';
import { filled, scalarFromBits, scalarToBits } from '../values/typed.ts';
import { CALLED_INTRINSICS } from './arithmetic.ts';
import { emitResultChecks } from './control.ts';
import { meanings } from './lanewise.ts';

const intrinsics = (names: string): string => names.replace(/\S+/g, 'llvm.intr.$&');

const nothing: Meaning = (_, code) => code.nothing();
const firstOperand: Meaning = ({ operands: [operand], results: [result] }, code) =>
  code.compute(result, [operand], (datum) => datum);

/** An object's size is unknown, which is the least for a lower bound and the most for an upper one. */
const objectSize: Meaning = ({ operands, results: [result] }, code) =>
  code.compute(result, [operands[1]], (wantsLeast) => (wantsLeast === 0 ? -1 : 0));

const CALLED: ReadonlyMap<string, Meaning> = new Map([
  ...CALLED_INTRINSICS,
  ...meanings({ 'llvm.donothing llvm.sideeffect llvm.fake.use': nothing, 'llvm.objectsize': objectSize }),
]);

/** Assembly without instructions only holds the optimizer back. An output keeps the input that is tied to it. */
function emitEmptyAsm(
  { operation, asm_string, constraints, inputs, result }: ViewOf<typeof InlineAsm>,
  code: Assembler,
): void {
  if (asm_string.trim() !== '') throw unsupported('inline assembly that has instructions');
  if (!result) return code.nothing();
  const all = constraints.split(',');
  const isReturned = (constraint: string): boolean => /^=[^*]/.test(constraint);
  // Each of the others has an operand, but for the clobbers at the end.
  const passed = all.filter((constraint) => !isReturned(constraint));
  const sources = all.flatMap((constraint, position) =>
    isReturned(constraint) ? passed.findIndex((other) => other.split('|')[0] === String(position)) : [],
  );
  const types = sources.length > 1 && result.type.kind === 'struct' ? result.type.fields : [result.type];
  if (sources.some((source, i) => source >= 0 && inputs[source]?.type !== types[i]))
    throw unsupported('inline assembly that ties an output to an input of another type');
  const undef = new Undef(0, ALL_BITS, 'the assembly does not set this output', operation.span);
  const unset = types.map((type) => filled(type, (scalar) => undef.with(scalarFromBits(scalar, 0n))));
  code.compute(result, inputs, (...given) => {
    const outputs = unset.map((otherwise, i) => given[sources[i]] ?? otherwise);
    return sources.length > 1 ? outputs : outputs[0];
  });
}

export const HINTS: readonly NamedMeaning[] = [
  ...meanings({
    'llvm.fence': nothing,
    [intrinsics(
      'dbg.value dbg.declare dbg.label prefetch vaend invariant.end var.annotation experimental.noalias.scope.decl',
    )]: nothing,
    [intrinsics('expect expect.with.probability ssa.copy annotation ptr.annotation threadlocal.address')]: firstOperand,
    [intrinsics('launder.invariant.group strip.invariant.group')]: firstOperand,
    [intrinsics('is.constant invariant.start')]: ({ results: [result] }, code) => code.constant(result, 0),
    [intrinsics('trap debugtrap ubsantrap')]: (_, code) =>
      code.emit(() => {
        throw new Trap('abort', 'the program ran into a trap');
      }),
    'llvm.intr.assume': ({ operands: [condition] }, code) =>
      code.compute(undefined, [condition], (holds) => {
        if (defined(holds, 'assuming') === 0) throw undefinedBehaviour('an assumption is false');
      }),
  }),
  meaningOf(CallIntrinsic, ({ operation, intrin }, code) => {
    const name = [...CALLED.keys()].find((known) => `${intrin}.`.startsWith(`${known}.`));
    if (name === undefined) throw unsupported(`the intrinsic '${fromByteString(intrin)}'`);
    CALLED.get(name)!(operation, code);
    emitResultChecks(operation, code);
  }),
  meaningOf(InlineAsm, emitEmptyAsm),
  // A value has one form before and after lowering, except where Float8 becomes i8.
  meaningOf(UnrealizedCast, ({ inputs, outputs }, code) => {
    if (inputs.length !== 1 || outputs.length !== 1) throw unsupported('a cast between several values');
    const [from, to] = [inputs[0], outputs[0]].map(({ type }) => {
      while (type.kind === 'array') type = type.element;
      return scalarOf(type);
    });
    const changesForm = (from.kind === 'float') !== (to.kind === 'float');
    code.compute(outputs[0], inputs, (datum) =>
      changesForm ? mapLanes(datum, (lane) => scalarFromBits(to, scalarToBits(from, bitsOf(lane)))) : datum,
    );
  }),
];

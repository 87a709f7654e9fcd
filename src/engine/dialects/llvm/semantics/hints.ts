// Operations that tell the compiler something, and do little or nothing when they run.
import { semanticsOf, semanticsOfEach, type Semantics } from '../../../interpreter/interfaces.ts';
import type { Assembler } from '../../../interpreter/machine/assembler.ts';
import { Trap, undefinedBehaviour, unsupported } from '../../../interpreter/stops.ts';
import { defined } from '../../../interpreter/values/datum.ts';
import type { ViewOf } from '../../../ir/definition/op-definition.ts';
import type { Model } from '../../../ir/interfaces/op-interface.ts';
import { DEBUG_INTRINSICS } from '../intrinsics/debug.ts';
import * as hints from '../intrinsics/hints.ts';
import * as memory from '../intrinsics/memory.ts';
import { Fence, InlineAsm } from '../operations.ts';
import { undefOf } from './constants.ts';

export const nothing: Semantics = (_, code) => code.nothing();

const firstOperand: Semantics = ({ operation: { operands, results } }, code) =>
  code.compute(results[0], [operands[0]], (datum) => datum);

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
  const unset = types.map((type) => undefOf(type, 'the assembly does not set this output', operation.span));
  code.compute(result, inputs, (...given) => {
    const outputs = unset.map((otherwise, i) => given[sources[i]] ?? otherwise);
    return sources.length > 1 ? outputs : outputs[0];
  });
}

export const HINT_SEMANTICS: readonly Model[] = [
  ...semanticsOfEach([Fence, ...DEBUG_INTRINSICS, hints.VarAnnotation], nothing),
  ...semanticsOfEach([memory.Prefetch, memory.VaEnd, memory.InvariantEnd, memory.NoAliasScopeDecl], nothing),
  ...semanticsOfEach(
    [hints.Expect, hints.ExpectWithProbability, hints.SsaCopy, hints.Annotation, hints.PtrAnnotation],
    firstOperand,
  ),
  ...semanticsOfEach(
    [memory.ThreadLocalAddress, memory.LaunderInvariantGroup, memory.StripInvariantGroup],
    firstOperand,
  ),
  ...semanticsOfEach([hints.IsConstant, memory.InvariantStart], ({ operation }, code) =>
    code.constant(operation.results[0], 0),
  ),
  ...semanticsOfEach([hints.Trap, hints.DebugTrap, hints.UbsanTrap], (_, code) =>
    code.emit(() => {
      throw new Trap('abort', 'the program ran into a trap');
    }),
  ),
  semanticsOf(hints.Assume, ({ condition }, code) =>
    code.compute(undefined, [condition], (holds) => {
      if (defined(holds, 'assuming') === 0) throw undefinedBehaviour('an assumption is false');
    }),
  ),
  semanticsOf(InlineAsm, emitEmptyAsm),
];

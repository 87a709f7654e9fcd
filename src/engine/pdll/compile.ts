import type { Context } from '../ir/context.ts';
import type { Operation } from '../ir/operation.ts';
import { verify } from '../ir/verifier/verifier.ts';
import { Diagnostics, type Diagnostic } from '../support/diagnostics.ts';
import { LimitExceeded } from '../support/limits.ts';
import { inFile, NO_SPAN, type SourceFile } from '../support/span.ts';
import { checkPdll } from './checker.ts';
import { Generator } from './generator.ts';
import type { PatternSymbol } from './terms.ts';

/** What pdl's verifier finds, in the words of the language that was written. */
const REWORDINGS: readonly (readonly [RegExp, string])[] = [
  [/^'pdl.operation' op expected a bindable/, 'nothing connects this operation to the rest of the match'],
  [/expected a bindable/, 'no operation of the match uses this variable, so nothing gives it a value'],
  [/expected constant value|expects parent op 'pdl.pattern'/, 'a variable in a rewrite needs an initializer'],
  [/must form a connected component/, 'the operations of a match have to be connected through their values'],
  [/must have inferable or constrained/, "the result types of this operation are not known: give them with '-> (...)'"],
];

const AGAIN =
  "evaluates a variable again for the 'return' that names it, and a tuple again for each element that it converts";

/** The `pdl.pattern` operations of a file's sound rules, outside any block. Their spans name the file. */
export function compilePdll({ name, text }: SourceFile, context: Context, diagnostics: Diagnostics): Operation[] {
  const found = new Diagnostics();
  const compiled: Operation[] = [];
  try {
    const generators = [new Generator(context, name, 'as-upstream'), new Generator(context, name, 'once')] as const;
    for (const pattern of checkPdll(text, context, found).patterns)
      compiled.push(...compile(pattern, generators, found));
  } catch (error) {
    if (!(error instanceof LimitExceeded)) throw error;
    found.error('limit', inFile(error.span ?? NO_SPAN, name), error.message);
  }
  diagnostics.absorbFrom(name, found);
  return compiled;
}

/** A rule has to hold on mlir-pdll. Where it does but means something else there, it means what it says here. */
function compile(
  pattern: PatternSymbol,
  [asUpstream, once]: readonly [Generator, Generator],
  diagnostics: Diagnostics,
): Operation[] {
  const upstream = asUpstream.pattern(pattern);
  const { repeated } = asUpstream;
  const own = repeated ? once.pattern(pattern) : upstream;
  const isAlike = substanceOf(own) === substanceOf(upstream);
  const faults = faultsIn(isAlike ? upstream : own);
  for (const { span, message, notes } of faults) {
    const reworded = REWORDINGS.find(([original]) => original.test(message))?.[1];
    diagnostics.error('invalid-rule', span, reworded ?? message, { notes });
  }
  if (faults.length > 0) return [];
  if (isAlike || !repeated) return [upstream];
  if (faultsIn(upstream).length > 0) {
    diagnostics.error('invalid-rule', repeated, 'mlir-pdll would match this twice, and then refuse the rule', {
      notes: [
        { message: `it ${AGAIN}` },
        { message: "write the expression in the 'return' itself, with the declared types and labels" },
      ],
    });
    return [];
  }
  diagnostics.remark('departure-pdll-repeats', repeated, `this differs from MLIR 22, which ${AGAIN}`);
  return [own];
}

function faultsIn(pattern: Operation): Diagnostic[] {
  const found = new Diagnostics();
  verify(pattern, found);
  return found.list();
}

/** How many things it matches or creates. To repeat a constant, or to take a result again, changes nothing. */
function substanceOf(pattern: Operation): number {
  let count = 0;
  pattern.walk(({ name, attributes }) => {
    const isFree = /^pdl\.(?:attribute|types?)$/.test(name) && attributes.size === 0;
    if (isFree || /^pdl\.(?:operation|operands?|erase|replace)$/.test(name)) count++;
  });
  return count;
}

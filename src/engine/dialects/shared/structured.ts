// What the loops and conditionals of `scf` and `affine` share.
import type { OpDefinition } from '../../ir/definition/op-definition.ts';
import type { AnyView, Problem } from '../../ir/definition/op-spec.ts';
import type { Region } from '../../ir/region.ts';
import { commaList } from '../../ir/text/names.ts';
import { quotedTypes } from '../../ir/text/style.ts';
import { sameTypes } from '../../ir/types/queries.ts';
import type { Type } from '../../ir/types/types.ts';
import { typesOf, type Value } from '../../ir/value.ts';
import type { Span } from '../../support/span.ts';
import type { OpDraft } from '../../syntax/parser/op-draft.ts';
import type { OpParser, RegionArgument } from '../../syntax/parser/op-parser.ts';
import type { OperandName } from '../../syntax/parser/scopes.ts';
import type { OpPrinter } from '../../syntax/printer/op-printer.ts';

export interface Assignments {
  readonly targets: readonly { name: string; span: Span }[];
  readonly values: readonly OperandName[];
}

export const NO_ASSIGNMENTS: Assignments = { targets: [], values: [] };

/** `(%argument = %value, ...)`. */
export function parseAssignments(parser: OpParser): Assignments {
  const pairs = parser.list('()', () => {
    const target = parser.argumentName();
    parser.expect('=');
    return { target, value: parser.operand() };
  });
  return { targets: pairs.map(({ target }) => target), values: pairs.map(({ value }) => value) };
}

export function typedTargets(
  parser: OpParser,
  { targets }: Assignments,
  types: readonly Type[],
  start: number,
): RegionArgument[] {
  if (targets.length === types.length) return targets.map((target, i) => ({ ...target, type: types[i] }));
  throw parser.failure(
    `mismatch in number of loop-carried values (${targets.length}) and types (${types.length})`,
    parser.spanFrom(start),
  );
}

/** `iter_args(%argument = %value, ...) -> types`, if it is there. */
export function parseCarriedValues(parser: OpParser): {
  values: readonly OperandName[];
  types: Type[];
  arguments: RegionArgument[];
} {
  const { start } = parser;
  if (!parser.accept('iter_args')) return { values: [], types: [], arguments: [] };
  const assignments = parseAssignments(parser);
  parser.expect('->');
  const types = parser.resultTypes();
  return { values: assignments.values, types, arguments: typedTargets(parser, assignments, types, start) };
}

export function assignmentsText(targets: readonly Value[], values: readonly Value[], printer: OpPrinter): string {
  return `(${commaList(values, (value, i) => `${printer.value(targets[i])} = ${printer.value(value)}`)})`;
}

/** The first argument of the body is the induction variable, and the others are carried. */
export function carriedValuesText(body: Region, values: readonly Value[], printer: OpPrinter): string {
  if (values.length === 0) return '';
  return ` iter_args${assignmentsText(body.first!.arguments.slice(1), values, printer)} -> (${printer.typesOf(values)})`;
}

export function loopBodyText(body: Region, showsTerminator: boolean, printer: OpPrinter): string {
  return printer.region(body, { entryArguments: false, terminator: showsTerminator ? 'shown' : 'hidden' });
}

export function parseOptionalArrowTypes(parser: OpParser): Type[] {
  return parser.accept('->') ? parser.resultTypes() : [];
}

type Conditional = AnyView & {
  readonly thenRegion: Region;
  readonly elseRegion: Region;
  readonly results: readonly Value[];
};

/** From the result types to the end. */
export function parseBranches(parser: OpParser, draft: OpDraft<Conditional>, terminator: OpDefinition): void {
  draft.setTypes('results', parseOptionalArrowTypes(parser));
  draft.setRegions('thenRegion', [parser.region({ terminator })]);
  if (parser.accept('else')) draft.setRegions('elseRegion', [parser.region({ terminator })]);
  draft.readAttributes();
}

export function branchesText({ thenRegion, elseRegion, results }: Conditional, printer: OpPrinter): string {
  const text = (region: Region): string => loopBodyText(region, results.length > 0, printer);
  return ` ${text(thenRegion)}${elseRegion.isEmpty ? '' : ` else ${text(elseRegion)}`}`;
}

export function verifyBranches(
  { thenRegion, elseRegion, results }: Conditional,
  terminator: OpDefinition,
): Problem | undefined {
  if (results.length > 0 && elseRegion.isEmpty) return 'must have an else block if defining values';
  if (thenRegion.first!.arguments.length + (elseRegion.first?.arguments.length ?? 0) > 0)
    return 'region should have no arguments';
  return verifyYield(thenRegion, terminator, results) ?? verifyYield(elseRegion, terminator, results);
}

/** That a region ends in `terminator`, which hands on values of the types of `receivers`. */
export function verifyYield(
  region: Region,
  terminator: OpDefinition,
  receivers: readonly Value[],
): Problem | undefined {
  const last = region.first?.last;
  if (!last) return undefined;
  if (last.definition !== terminator) return `expects regions to end with '${terminator.name}', found '${last.name}'`;
  return verifyFlow('yields', last.operands, receivers, last.span);
}

/** `verb` is such as "yields", and `source` is where that happens. */
export function verifyFlow(
  verb: string,
  values: readonly Value[],
  receivers: readonly Value[],
  source?: Span,
): Problem | undefined {
  const [given, wanted] = [typesOf(values), typesOf(receivers)];
  if (sameTypes(given, wanted)) return undefined;
  const notes = source ? [{ message: 'the values come from here', span: source }] : [];
  return { message: `${verb} (${quotedTypes(given)}) where (${quotedTypes(wanted)}) is expected`, notes };
}

/** For a `for` of either dialect. */
export function verifyLoopBody(
  { body, inits, results }: { body: Region; inits: readonly Value[]; results: readonly Value[] },
  inductionType: Type,
  terminator: OpDefinition,
): Problem | undefined {
  const [induction, ...carried] = body.first!.arguments;
  if (induction?.type !== inductionType) return 'expected induction variable to be same type as bounds and step';
  return (
    verifyFlow('starts with', inits, results) ??
    verifyFlow('carries', carried, results) ??
    verifyYield(body, terminator, results)
  );
}

// One operation, in custom or generic form: its results, its name, and what to do when it cannot be read.
import type { Attribute } from '../../ir/attributes/attributes.ts';
import { dictionaryAttr, stringAttr } from '../../ir/attributes/builtin-attributes.ts';
import type { Block } from '../../ir/block.ts';
import { defineOp, type OpDefinition } from '../../ir/definition/op-definition.ts';
import { SEGMENT_SIZES } from '../../ir/definition/value-groups.ts';
import { Operation, type OperationParts } from '../../ir/operation.ts';
import { SYMBOL_NAME } from '../../ir/symbols.ts';
import { INVALID_TYPE } from '../../ir/types/builtin-types.ts';
import { Value } from '../../ir/value.ts';
import type { ByteString } from '../../support/byte-string.ts';
import { replacementFix } from '../../support/diagnostics.ts';
import type { Span } from '../../support/span.ts';
import { OPAQUE_PROPERTIES, syntaxOf, type NamedOperation } from '../op-syntax.ts';
import { dictionaryKey } from '../shadowed-names.ts';
import { braceSpan, type BraceFault } from './braces.ts';
import { OpDraft } from './op-draft.ts';
import { customDefinition, genericDefinition } from './op-names.ts';
import type { OpParser } from './op-parser.ts';
import { OpaqueReader } from './opaque-parser.ts';
import { skipStatement } from './recovery.ts';
import { SyntaxFailure } from './token-parser.ts';

/** `%name` or `%name:count` before the equals sign. */
interface ResultGroup {
  readonly name: string;
  readonly span: Span;
  readonly count: number;
}

const BrokenOp = defineOp({
  name: 'builtin.broken',
  summary: 'An operation that could not be read.',
  traits: ['broken'],
});

/** Appends the next operation to `block`. After an error it appends a placeholder, and moves on to the one after. */
export function parseOperation(parser: OpParser, block: Block, owner: OpDefinition | undefined): void {
  const { start, placeholderCount } = parser;
  const fault = parser.braceFault;
  if (fault?.kind === 'unopened' && fault.start === start) return skipUnopenedRegion(parser, block, fault);
  let groups: ResultGroup[] | undefined;
  try {
    groups = parser.atKind('value') ? parseResultGroups(parser) : [];
    const op = parseNamedOperation(parser, start, owner, groups);
    parser.scopes.endOperation(op.results);
    bindResults(parser, op, groups);
    block.insert(op);
  } catch (failure) {
    if (!(failure instanceof SyntaxFailure)) throw failure;
    const mayFollow = parser.placeholderCount > placeholderCount || (parser.followsLostBrace && parser.start > start);
    if (!mayFollow) parser.report(failure);
    replaceBroken(parser, block, { start, owner, groups, span: failure.span });
  }
}

/** Like `finishOperation`, it stands apart so that the frames of deeply nested regions stay small. */
function replaceBroken(
  parser: OpParser,
  block: Block,
  {
    start,
    owner,
    groups,
    span,
  }: { start: number; owner: OpDefinition | undefined; groups: ResultGroup[] | undefined; span: Span },
): void {
  parser.scopes.endOperation([]);
  const { declaredNames, symbol } = skipStatement(parser, start);
  const op = new Operation(parser.context, BrokenOp, { span, loc: undefined }, {});
  if (symbol !== undefined && (!owner || owner.traits.symbolTable)) {
    op.setAttribute(SYMBOL_NAME, stringAttr(parser.context, symbol));
  }
  block.insert(op);
  for (const { name, span, count } of groups ?? declaredNames.map((named) => ({ ...named, count: 1 }))) {
    parser.scopes.define(
      name,
      span,
      Array.from({ length: count }, () => new Value(INVALID_TYPE, op)),
    );
  }
}

function skipUnopenedRegion(parser: OpParser, block: Block, fault: BraceFault): void {
  const brace = braceSpan(fault);
  if (parser.at('}')) {
    const fixes = [replacementFix(brace, '', "Remove '}'")];
    parser.report(parser.failure("expected an operation, found a '}' that closes nothing", brace, { fixes }));
  } else {
    const notes = [{ message: "it ends at this '}'", span: brace }];
    parser.report(parser.failure("expected a line that ends in '{' before this region", parser.span, { notes }));
    block.insert(new Operation(parser.context, BrokenOp, { span: parser.span, loc: undefined }, {}));
    parser.scopes.forgiveMissingNames();
  }
  skipStatement(parser, brace.start);
}

const MOST_RESULTS = 1 << 16;

function parseResultGroups(parser: OpParser): ResultGroup[] {
  const groups = parser.commaSeparated(() => {
    const { name, span } = parser.argumentName();
    return { name, span, count: parser.accept(':') ? parser.integer(1, MOST_RESULTS) : 1 };
  });
  if (groups.length > 1 && resultCountOf(groups) > MOST_RESULTS)
    throw parser.failure(
      `an operation can have at most ${MOST_RESULTS} results`,
      parser.spanFrom(groups[0].span.start),
    );
  parser.expect('=');
  return groups;
}

function parseNamedOperation(
  parser: OpParser,
  start: number,
  owner: OpDefinition | undefined,
  groups: readonly ResultGroup[],
): Operation {
  const nameSpan = parser.span;
  const isGeneric = parser.atKind('string');
  if (!isGeneric && !parser.atKind('word')) {
    throw start === parser.start ? parser.unexpected('an operation') : parser.expected('an operation');
  }
  const named = isGeneric ? { definition: genericDefinition(parser) } : customDefinition(parser, owner);
  const { definition } = named;
  parser.owner = definition;
  let parts: OperationParts;
  if (isGeneric) parts = parseGenericForm(parser, definition);
  else if (definition.traits.opaque) parts = new OpaqueReader(parser, start, resultCountOf(groups), owner).read();
  else parts = parseCustomForm(parser, named, nameSpan);
  return finishOperation(parser, definition, parts, start, nameSpan);
}

function finishOperation(
  parser: OpParser,
  definition: OpDefinition,
  parts: OperationParts,
  start: number,
  nameSpan: Span,
): Operation {
  // The span ends at the first brace in the text, which is not always that of the first region.
  let end = parser.previousEnd;
  for (const { span } of parts.regions ?? []) if (span.start > start) end = Math.min(end, span.start + 1);
  const span = { start, end };
  const location = parser.optionalLocation();
  const op = new Operation(parser.context, definition, { span, loc: undefined }, parts);
  parser.setLocation(op, location);
  parser.mentions?.push({ role: 'operation', span: nameSpan, op });
  return op;
}

function parseCustomForm(parser: OpParser, { definition, parse }: NamedOperation, nameSpan: Span): OperationParts {
  const syntax = parse ? { parse } : syntaxOf(definition);
  if (!syntax) {
    const notes = [{ message: `write it in generic form: "${definition.name}"(operands) : (types) -> type` }];
    throw parser.failure(`custom op '${definition.name}' has no custom assembly form`, nameSpan, { notes });
  }
  const draft = new OpDraft(parser, definition, nameSpan);
  syntax.parse(parser, draft);
  return draft.finish();
}

function parseGenericForm(parser: OpParser, definition: OpDefinition): OperationParts {
  const names = parser.list('()', () => parser.operand());
  const successors = parser.at('[') ? parser.list('[]', () => parser.successor()) : undefined;
  if (definition.spec.refusesProperties && parser.at('<')) {
    const notes = [{ message: 'write them as attributes, in {...} before the colon' }];
    throw parser.failure(`invalid properties for op ${definition.name}: IRDL defines none`, parser.span, { notes });
  }
  const properties = parser.at('<') ? parser.inside('<>', () => parser.dictionary()) : undefined;
  const regions = parser.at('(') ? parser.list('()', () => parser.region()) : undefined;
  const attributes = new Map<ByteString, Attribute>();
  if (parser.at('{')) parser.dictionary(attributes, (name) => dictionaryKey(definition, name));
  if (properties && definition.traits.unregistered) {
    attributes.set(OPAQUE_PROPERTIES, dictionaryAttr(parser.context, properties));
  } else if (properties) {
    for (const [written, value] of properties) {
      const name = written === 'operand_segment_sizes' ? SEGMENT_SIZES : written;
      // As upstream, which reads the properties that it knows and passes over the rest.
      if (definition.owns(name)) attributes.set(name, value);
    }
  }

  parser.context.registry.hooks.readGeneric?.(parser.context, definition, attributes);
  definition.spec.completeGenericForm?.(parser.context, attributes);
  parser.expect(':');
  const typeStart = parser.start;
  const { inputs, results } = parser.typeOfKind('function');
  if (inputs.length !== names.length) {
    const message = `expected ${names.length} operand type${names.length === 1 ? '' : 's'} but had ${inputs.length}`;
    throw parser.failure(message, parser.spanFrom(typeStart));
  }
  const operands = names.map((name, i) => parser.scopes.use(name, inputs[i]));
  return { operands, resultTypes: results, attributes, successors, regions };
}

function resultCountOf(groups: readonly ResultGroup[]): number {
  return groups.reduce((sum, { count }) => sum + count, 0);
}

function bindResults(parser: OpParser, op: Operation, groups: readonly ResultGroup[]): void {
  if (groups.length === 0) return;
  const named = resultCountOf(groups);
  if (named !== op.results.length) {
    op.erase();
    const message =
      op.results.length === 0
        ? 'cannot name an operation with no results'
        : `operation defines ${op.results.length} results but was provided ${named} to bind`;
    throw parser.failure(message, { start: groups[0].span.start, end: groups.at(-1)!.span.end });
  }
  let next = 0;
  for (const { name, span, count } of groups) {
    parser.scopes.define(name, span, count === named ? op.results : op.results.slice(next, (next += count)));
  }
}

// Offers to define, in IRDL, a dialect that a module uses and nothing defines.
import type { Operation } from '../../ir/operation.ts';
import { quote } from '../../support/byte-string.ts';
import type { Diagnostic, Fix } from '../../support/diagnostics.ts';
import { groupBy } from '../../support/group-by.ts';
import type { SourceFile } from '../../support/span.ts';
import { STAND_IN_DIALECT } from '../../syntax/parser/dialect-symbols.ts';
import { isUpstreamDialect } from '../../syntax/upstream-names.ts';
import { parseText, type PaneText, type ParsedMlirText } from '../parsed-text.ts';

/** The offer takes a parse of its own, at each key press. */
const LONGEST_WITH_OFFER = 50_000;

/** The fix appends to `file`. It goes with the parser's remark on the dialect, or where there is none, with a new one. */
export function offerDefinitions(pane: PaneText, diagnostics: readonly Diagnostic[], file: SourceFile): Diagnostic[] {
  const offered = [...diagnostics];
  const parsed = pane.text.length > LONGEST_WITH_OFFER ? undefined : parseText(pane);
  if (parsed?.language !== 'mlir') return offered;
  for (const [dialect, uses] of groupBy(unknownOperations(parsed), (op) => op.definition.dialect)) {
    const end = file.text.length;
    const text = (end === 0 ? '' : file.text.endsWith('\n') ? '\n' : '\n\n') + outline(dialect, uses, parsed);
    const fix: Fix = { title: `Define '${dialect}'`, edits: [{ span: { start: end, end, file: file.name }, text }] };
    const index = offered.findIndex(
      ({ code, message }) => code === 'unsupported' && message.includes(`dialect '${dialect}'`),
    );
    const message = `nothing defines the dialect '${dialect}', so its operations are not checked`;
    if (index >= 0) offered[index] = { ...offered[index], fixes: [fix] };
    else
      offered.push({ code: 'unsupported', severity: 'remark', span: uses[0].span, message, notes: [], fixes: [fix] });
  }
  return offered;
}

function unknownOperations({ module }: ParsedMlirText): Operation[] {
  const found: Operation[] = [];
  module.walk((op) => {
    const { dialect, name, traits } = op.definition;
    const isFree =
      !module.context.registry.dialects.has(dialect) && !isUpstreamDialect(dialect) && dialect !== STAND_IN_DIALECT;
    // IRDL allows no other names.
    if (traits.unregistered && isFree && /^[a-z][a-z\d_]*\.[a-z][a-z\d_]*$/.test(name)) found.push(op);
  });
  return found.sort((a, b) => a.span.start - b.span.start);
}

/** A definition with the shapes that the module uses, and no constraints yet. */
function outline(dialect: string, uses: readonly Operation[], { mentions }: ParsedMlirText): string {
  const definitions = new Map<string, string[]>();
  for (const mention of mentions) {
    const item = mention.role === 'type' ? mention.type : mention.role === 'attribute' ? mention.attribute : undefined;
    const [name, body] =
      item?.kind === 'opaque' && item.dialect === dialect
        ? (/^(\w+)(?:<(.*)>)?$/s.exec(item.body)?.slice(1) ?? [])
        : [];
    if (name !== undefined)
      definitions.set(`irdl.${mention.role} @${name}`, listOf('parameter', [countOfParameters(body)]));
  }
  for (const [name, alike] of groupBy(uses, (op) => op.name)) {
    definitions.set(`irdl.operation @${name.slice(dialect.length + 1)}`, [
      ...listOf(
        'operand',
        alike.map((op) => op.operandCount),
      ),
      ...listOf(
        'result',
        alike.map((op) => op.results.length),
      ),
      ...attributesOf(alike),
      ...listOf('region', [alike[0].regions.length]),
    ]);
  }
  const lines = [...definitions].flatMap(([head, body]) =>
    body.length === 0 ? head : [`${head} {`, ...body.map((line) => `  ${line}`), '}'],
  );
  return `irdl.dialect @${dialect} {\n${lines.map((line) => `  ${line}\n`).join('')}}\n`;
}

/** `counts` has one for each use. Where they differ, the last group is variadic. */
function listOf(noun: string, counts: readonly number[]): string[] {
  const least = Math.min(...counts);
  const varies = counts.some((count) => count > least);
  const names = Array.from({ length: least + Number(varies) }, (_, index) => `${noun}${index}`);
  const entries = names.map((name, index) => `${name}: ${index === least ? 'variadic ' : ''}%${name}`);
  const constraints = names.map((name) => `%${name} = irdl.${noun === 'region' ? 'region' : 'any'}`);
  return names.length === 0 ? [] : [...constraints, `irdl.${noun}s(${entries.join(', ')})`];
}

/** Those that every use has. */
function attributesOf(uses: readonly Operation[]): string[] {
  const names = Array.from(uses[0].attributes, ([name]) => name).filter(
    (name) => name !== '' && uses.every((op) => op.attribute(name)),
  );
  const entries = names.map((name, index) => `${quote(name)} = %attribute${index}`);
  const constraints = names.map((_, index) => `%attribute${index} = irdl.any`);
  return names.length === 0 ? [] : [...constraints, `irdl.attributes {${entries.join(', ')}}`];
}

function countOfParameters(body: string = ''): number {
  let [count, depth] = [Number(body.trim() !== ''), 0];
  for (const [mark] of body.matchAll(/"(?:[^"\\]|\\.)*"|->|[<>()[\]{},]/g)) {
    if (mark === ',') count += Number(depth === 0);
    else if (mark.length === 1) depth += '<([{'.includes(mark) ? 1 : -1;
  }
  return count;
}

// Completes MLIR: a function around loose operations, and declarations for missing symbols.
import { SymbolDeclaration } from '../../ir/interfaces/quick-fixes.ts';
import type { Operation } from '../../ir/operation.ts';
import { SYMBOL_NAME } from '../../ir/symbols.ts';
import { attributeText, typeText } from '../../ir/text/style.ts';
import { UNKNOWN_TYPE } from '../../ir/types/builtin-types.ts';
import { holdsInvalid } from '../../ir/uniqued.ts';
import type { Value } from '../../ir/value.ts';
import { applyEdits, type Span } from '../../support/span.ts';
import { ADDED, freshName, linesOf, slipsAmong, splitOperands, type Line } from './lines.ts';
import { closeCutRegions } from './mlir-cut.ts';
import { missingLabels, stubHeader, type ParseDraft } from './mlir-draft.ts';
import { insertion, listed, type Revision } from './revision.ts';

const ITEM = /^([#!]|\{-#|(builtin\.)?module\b|(\w+\.)?func\b|[\w.]+\.global\b|""\(\) <?\{.*sym_name)/;

export function completeMlir(revision: Revision, parse: ParseDraft): void {
  closeCutRegions(revision, parse);
  nameMissingResults(revision);
  wrapLooseOperations(revision, parse);
  declareSymbols(revision, parse);
}

/** Any type will do where the text has an error in its place. */
function typeOf({ type }: Value): string {
  return holdsInvalid(type) ? 'none' : typeText(type);
}

/** The lines of the top-level statements that are no alias, function, global or module. */
function looseLines(text: string): Line[] {
  let isLoose = false;
  return linesOf(text, 'mlir').filter(({ code, depth }) => {
    if (depth === 0 && code !== '' && !/^(->|attributes|[{)])|^%\S+: /.test(code)) isLoose = !ITEM.test(code);
    return isLoose && code !== '';
  });
}

/** An argument is one value, so each of several results that are missing gets a name of its own. */
function nameMissingResults(revision: Revision): void {
  const { text } = revision;
  const RESULT = /"(?:[^"\\\n]|\\.)*"|\/\/.*|(%[\w$.-]+)#(\d+)/g;
  const used = new Set([...text.matchAll(RESULT)].flatMap(([, name]) => name ?? []));
  if (used.size === 0 || looseLines(text).length === 0) return;
  const heads = text.match(/^[ \t]*%[^=\n]*=|%[\w$.-]+(?=: | = )/gm) ?? [];
  const defined = new Set(heads.flatMap((head) => head.match(/%[\w$.-]+/g) ?? []));
  const slips = slipsAmong(used, defined);
  const taken = new Set(text.match(/%[\w$.-]+/g));
  revision.replace(
    RESULT,
    ([, name, number]) => {
      if (!name || defined.has(name) || slips.has(name)) return undefined;
      if (number === '0') return name;
      let own = `${name.replace(/^%(?=\d)/, '%v')}_${number}`;
      while (taken.has(own)) own += '_';
      return own;
    },
    'gave each result of a missing operation a name of its own',
  );
}

function wrapLooseOperations(revision: Revision, parse: ParseDraft): void {
  const { text } = revision;
  const lines = looseLines(text);
  const isClosed = lines.at(-1)?.depth === 0 && lines.at(-1)!.code === '}';
  if (isClosed) lines.pop();
  if (lines.length === 0 || (isClosed && /\bfunc\b/.test(text.slice(0, lines[0].start).replace(/\/\/.*/g, '')))) return;
  const run = { start: lines[0].start, end: lines.at(-1)!.end };
  const code = lines.map((line) => line.code).join('\n');
  const name = freshName(text, '@fragment');
  const closing = isClosed ? '' : '}\n';

  // An entry block can have no predecessors, so a fragment that starts with a label is branched to.
  const [, label, labelArguments = ''] = /^(\^[\w$.]+)(?:\((.*)\))?:/.exec(lines[0].code) ?? [];
  const forwarded = splitOperands(labelArguments).map((argument) => argument.split(/: */));
  const incoming = forwarded.map(([value]) => `${value}_in`);
  const incomingTypes = forwarded.map(([, ...type]) => type.join(':'));
  const operands = incoming.length > 0 ? `(${incoming.join(', ')} : ${incomingTypes.join(', ')})` : '';
  const dialect = /^llvm\.return\b/m.test(code) ? 'llvm' : 'func';
  const entry = label ? `  ${dialect === 'llvm' ? 'llvm' : 'cf'}.br ${label}${operands}\n` : '';

  const draft = applyEdits(text, [
    insertion(run.start, `func.func ${name}() {\n${entry}`),
    insertion(run.end, `\n${closing}`),
  ]);
  const operations: Operation[] = [];
  parse(draft).walk((op) => void operations.push(op));
  const func = operations.find((op) => symbolOf(op) === name);
  if (!func) return;
  const inside = operations.filter((op) => op !== func && func.contains(op));
  const nameOf = ({ span }: Value): string => draft.slice(span.start, span.end);

  const values = argumentsFor(inside, nameOf, draft);
  for (const [index, value] of incoming.entries()) values.set(value, incomingTypes[index]);
  const own = inside.filter((op) => op.parentOp === func);
  const written = own.find((op) => op.name === `${dialect}.return`);
  const last = own.at(-1);
  const isTerminated = !last || last.has('terminator');
  const labels = missingLabels(code);
  // Without a 'return' of its own it returns its last result, which passes then cannot drop as unused.
  const returnsLast = !written && !isTerminated && labels.size === 0 && !last.has('opaque');
  const returned = returnsLast && last.soleResult?.name ? [last.soleResult] : [];
  const results = (written?.operands ?? returned).map(typeOf).join(', ');
  const standIns = (written?.operands ?? []).map((_, index) => `${freshName(text, '%result')}_${index}`);
  if (labels.size > 0 || !isTerminated)
    for (const [index, value] of standIns.entries()) values.set(value, typeOf(written!.operands[index]));
  const leave = `  ${dialect}.return${results && ` ${(written ? standIns : returned.map(nameOf)).join(', ')} : ${results}`}\n`;

  const stubs = [...labels].map((stub) => `${stubHeader(...stub)}\n${leave}`);
  const parameters = [...values].map(([value, type]) => `${value}: ${type}`).join(', ');
  const head = `${dialect}.func ${name}(${parameters})${results && ` -> (${results})`} { // ${ADDED}\n${entry}`;
  const tail = (isTerminated ? '' : leave) + stubs.join('');
  revision.assume(
    `put the operations in a function '${name}'` +
      (values.size > 0 ? `, with ${listed([...values.keys()])} as its arguments` : '') +
      (labels.size > 0 ? `, and made stubs for ${listed([...labels.keys()])}` : ''),
    run,
  );
  revision.edit([
    insertion(run.start, head),
    insertion(run.end, `${text[run.end - 1] === '\n' ? '' : '\n'}${tail && `  // ${ADDED}\n${tail}`}${closing}`),
  ]);
}

/** The types of the values that are used and nowhere defined, by name. */
function argumentsFor(
  inside: readonly Operation[],
  nameOf: (value: Value) => string,
  text: string,
): Map<string, string> {
  const missing = inside.flatMap((op) => op.operands).filter((value) => !value.block);
  const defined = new Set(inside.flatMap((op) => op.results.map(nameOf)));
  const used = inside.flatMap((op) => op.operands).filter((value) => value.definingOp);
  const slips = slipsAmong(new Set([...missing, ...used].map(nameOf)), defined);
  const outside = missing.filter((value) => !slips.has(nameOf(value)) && !defined.has(nameOf(value)));
  const types = new Map<string, string>();
  for (const value of outside) {
    const name = nameOf(value);
    if (value.type !== UNKNOWN_TYPE && !holdsInvalid(value.type)) types.set(name, typeOf(value));
    else if (!types.has(name)) types.set(name, value.type === UNKNOWN_TYPE ? guessedType(value, text) : 'none');
  }
  return types;
}

/** Of an opaque operation's operand, from a closing `: type`, `: a, b -> c` or `: (a, b) -> c`. Else `none`. */
function guessedType(value: Value, text: string): string {
  const { owner, index } = value.firstUse!;
  const [, closing = ''] = /^.* : (.*)$/s.exec(text.slice(owner.span.start, owner.span.end)) ?? [];
  const [inputs] = closing.split(/ -> | to |\s*\{$/);
  const types = splitOperands(inputs.replace(/^\((.*)\)$/s, '$1'));
  return (types.length === 1 ? types[0] : types.length === owner.operandCount && types[index]) || 'none';
}

function symbolOf(op: Operation): string | undefined {
  const name = op.attribute(SYMBOL_NAME);
  return name && `@${attributeText(name).replace(/^"([a-zA-Z_][\w$.]*)"$/, '$1')}`;
}

function declareSymbols(revision: Revision, parse: ParseDraft): void {
  const { text } = revision;
  const defined = new Set<string>();
  const uses = new Map<string, { readonly span: Span; readonly declaration: string }>();
  const module = parse(text);
  let first: Operation | undefined;
  module.forEachChild((op) => (first ??= op));
  module.walk((op) => {
    const own = symbolOf(op);
    if (own) defined.add(own);
    if (!SymbolDeclaration.isImplementedBy(op)) return;
    const symbol = [...op.attributes].find(([, { kind }]) => kind === 'symbol')?.[1];
    const name = symbol && attributeText(symbol);
    if (!name || uses.has(name) || [...op.operands, ...op.results].some(({ type }) => holdsInvalid(type))) return;
    const declaration = SymbolDeclaration.of(op, name);
    if (declaration !== undefined) uses.set(name, { span: op.span, declaration });
  });
  const unknown = [...uses.keys()].filter((name) => !defined.has(name));
  const slips = slipsAmong(new Set(uses.keys()), defined);
  const missing = unknown.filter((name) => !slips.has(name));
  if (missing.length === 0 || !first) return;
  revision.assume(`declared ${listed(missing)} from the uses`, uses.get(missing[0])!.span);
  const start = text.lastIndexOf('\n', first.span.start) + 1;
  const indent = /^[ \t]*/.exec(text.slice(start, first.span.start))![0];
  const lines = [`// ${ADDED}:`, ...missing.map((name) => uses.get(name)!.declaration)];
  revision.edit([insertion(start, `${lines.map((line) => `${indent}${line}\n`).join('')}\n`)]);
}

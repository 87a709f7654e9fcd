// Writes the matching half of a rule for some lines of MLIR.
import { isPdl } from '../../dialects/pdl/rule-files.ts';
import type { Attribute } from '../../ir/attributes/attributes.ts';
import type { Operation } from '../../ir/operation.ts';
import { attributeText, typeText } from '../../ir/text/style.ts';
import { holdsInvalid } from '../../ir/uniqued.ts';
import type { Value } from '../../ir/value.ts';
import { isKeyword } from '../../pdll/lexer.ts';
import { checkOpName, namesDialect } from '../../pdll/literals.ts';
import { quote } from '../../support/byte-string.ts';
import { Diagnostics } from '../../support/diagnostics.ts';
import type { Span } from '../../support/span.ts';
import { parseText, type PaneText } from '../parsed-text.ts';

export type MadeRule =
  | {
      /** To be appended to the rule file. */
      readonly addition: string;
      /** Within the addition: the comment that stands in for the rewrite. */
      readonly placeholder: Span;
    }
  | { readonly refusal: string };

const MOST_OPERATIONS = 100;
const LONGEST_CONSTANT = 200;
const WORD = /^(?!_$)[A-Za-z_]\w*$/;

/** The rule matches the last of the operations in `lines`, with those of them on which it depends. */
export function ruleFromLines(pane: PaneText, lines: Span, rules: string): MadeRule {
  const parsed = parseText(pane);
  if (parsed.language !== 'mlir') return { refusal: 'A rule is made from lines of MLIR.' };
  if (isPdl(rules)) return { refusal: 'The rules are written in pdl, and this one would be in PDLL.' };
  const selected = operationsOn(parsed.module, lines);
  if (selected.length === 0) return { refusal: 'These lines hold no operation that a rule could match.' };
  if (selected.some(({ name }) => name === 'builtin.broken')) return { refusal: 'These lines have an error.' };
  const matched = dependenciesOfLast(selected);
  if (matched.length > MOST_OPERATIONS)
    return { refusal: `A rule is made from at most ${MOST_OPERATIONS} operations.` };
  const unspellable = matched.find(
    ({ name }) => !name.includes('.') || !name.split('.').every((part) => WORD.test(part)),
  );
  if (unspellable) return { refusal: `PDLL cannot spell the name '${unspellable.name}'.` };
  const faults = new Diagnostics();
  for (const { name, span } of matched) checkOpName({ text: name, span }, parsed.environment.registry(22), faults);
  const fault = faults.list().find(({ severity }) => severity === 'error');
  if (fault) return { refusal: `Rules go by MLIR 22, where ${fault.message}.` };

  const writer = new RuleWriter(rules);
  const root = matched.at(-1)!;
  const name = writer.freshName(root.name.replace(/(?:^|[._]+)(\w?)/g, (_, letter: string) => letter.toUpperCase()));
  const statements = matched.map((op) => `  ${writer.statementFor(op)}\n`).join('');
  const leftOut = selected.length - matched.length;
  const notes = [
    ...(leftOut > 0 ? [`Left out: ${leftOut} of the operations, on which the last does not depend.`] : []),
    ...(writer.unmatched.size > 0 ? [`Not looked at: ${[...writer.unmatched].join(', ')}.`] : []),
  ];
  const gap = rules === '' || rules.endsWith('\n\n') ? '' : rules.endsWith('\n') ? '\n' : '\n\n';
  const comments = notes.map((note) => `// ${note}\n`).join('');
  const head = `${gap}${comments}Pattern ${name} {\n${statements}  rewrite ${writer.nameOf(root)} with {\n    `;
  const placeholder = `// replace ${writer.nameOf(root)} with ...;`;
  return {
    addition: `${head}${placeholder}\n  };\n}\n`,
    placeholder: { start: head.length, end: head.length + placeholder.length },
  };
}

/** A rule cannot look into a region, so those inside a selected operation do not count, unless it holds a function or module. */
function operationsOn(parent: Operation, lines: Span): Operation[] {
  const found: Operation[] = [];
  parent.forEachChild((op) => {
    const isSelected = op.span.start < lines.end && lines.start < op.span.end;
    if (isSelected && !op.has('isolatedFromAbove')) found.push(op);
    else for (const inner of operationsOn(op, lines)) found.push(inner);
  });
  return found;
}

/** In their order, and with the last itself. */
function dependenciesOfLast(operations: readonly Operation[]): Operation[] {
  const needed = new Set([operations.at(-1)]);
  const kept: Operation[] = [];
  for (const op of operations.toReversed()) {
    if (!needed.has(op)) continue;
    kept.push(op);
    for (const { definingOp } of op.operands) needed.add(definingOp);
  }
  return kept.reverse();
}

class RuleWriter {
  /** What the lines say and the rule cannot. */
  readonly unmatched = new Set<string>();
  private readonly taken: Set<string>;
  private readonly names = new Map<Operation | Value, string>();

  constructor(rules: string) {
    this.taken = new Set(Array.from(rules.matchAll(/\b(?:Pattern|Constraint|Rewrite)\s+(\w+)/g), ([, name]) => name));
  }

  nameOf(op: Operation): string {
    return this.names.get(op)!;
  }

  freshName(wanted: string): string {
    let name = wanted;
    for (let number = 2; this.taken.has(name) || isKeyword(name); number++) name = `${wanted}${number}`;
    this.taken.add(name);
    return name;
  }

  statementFor(op: Operation): string {
    const operands = op.operands.map((value) => this.operand(value)).join(', ');
    const attributes = [...op.attributes].flatMap(([name, value]) => this.attribute(op, name, value) ?? []).sort();
    const types = op.results.map(({ type }) => (holdsInvalid(type) ? undefined : constant('type', typeText(type))));
    if (op.regions.length > 0) this.unmatched.add('regions');
    if (types.includes(undefined)) this.unmatched.add('some types');
    const name = this.define(op, op.soleResult, op.name.slice(op.name.lastIndexOf('.') + 1));
    const dictionary = attributes.length > 0 ? ` {${attributes.join(', ')}}` : '';
    return `let ${name} = op<${op.name}>(${operands})${dictionary} -> (${types.map((type) => type ?? '_: Type').join(', ')});`;
  }

  private define(item: Operation | Value, value: Value | undefined, fallback: string): string {
    const own = value?.name?.replace(/\W/g, '_') ?? '';
    const name = this.freshName(WORD.test(own) ? own : fallback);
    this.names.set(item, name);
    return name;
  }

  private operand(value: Value): string {
    const source = value.definingOp && this.names.get(value.definingOp);
    if (source) return `${source}.${value.index}`;
    return this.names.get(value) ?? `${this.define(value, value, 'x')}: Value`;
  }

  private attribute({ definition, context }: Operation, name: string, value: Attribute): string | undefined {
    const isDefault = context.noAttributes(definition).withDefaults.get(name) === value;
    if (
      isDefault ||
      definition.traits.opaque ||
      definition.sizeProperties.includes(name) ||
      name.startsWith('lowerdeck.')
    )
      return undefined;
    const key = WORD.test(name) ? name : quote(name);
    const written = holdsInvalid(value) ? undefined : constant('attr', attributeText(value));
    if (!written) this.unmatched.add(key);
    return written && `${key} = ${written}`;
  }
}

/** Nothing for what mlir-pdll cannot read, or what would be another thing when read again. */
function constant(keyword: 'attr' | 'type', text: string): string | undefined {
  if (text.length > LONGEST_CONSTANT || namesDialect(text) || /distinct\[|dense_resource</.test(text)) return undefined;
  return `${keyword}<"${text.replace(/["\\]/g, '\\$&')}">`;
}

// Hover and completion in a rule file.
import { isPdl } from '../../dialects/pdl/rule-files.ts';
import { Environment, type EnvironmentRequest } from '../../driver/environment.ts';
import { guarded } from '../../driver/guard.ts';
import { Context } from '../../ir/context.ts';
import type { OpDefinition } from '../../ir/definition/op-definition.ts';
import type { ValueSlot } from '../../ir/definition/value-groups.ts';
import type { Registry } from '../../ir/registry.ts';
import { BUILT_IN_SYMBOLS, spellSignature } from '../../pdll/built-ins.ts';
import { checkPdll, type CheckedRules } from '../../pdll/checker.ts';
import { DECLARATION_KEYWORDS, EXPRESSION_KEYWORDS, PdllLexer, STATEMENT_KEYWORDS } from '../../pdll/lexer.ts';
import { CORE_CONSTRAINTS, type Name } from '../../pdll/syntax-tree.ts';
import type { PdllSymbol } from '../../pdll/terms.ts';
import { spellType } from '../../pdll/types.ts';
import { Diagnostics } from '../../support/diagnostics.ts';
import { spanContains, type Span } from '../../support/span.ts';
import type { Completion, Completions } from '../editing/completion.ts';
import { abridged, type Explanation, type Hover } from '../hover/explanation.ts';
import { lineAround } from '../tokens.ts';
import { PDLL_KEYWORDS } from './glossary.ts';

const LONGEST_WORD = 200;

export interface RulesText extends EnvironmentRequest {
  readonly text: string;
}

export function hoverInRules(rules: RulesText, offset: number): Hover | undefined {
  const [{ text }, registry] = [rules, registryFor(rules)];
  const checked = check(registry, text);
  if (!checked) return undefined;
  const isHere = ({ span }: { readonly span: Span }): boolean => span.start <= offset && offset < span.end;
  const at = ({ span }: { readonly span: Span }, explanation: Explanation | undefined): Hover | undefined =>
    explanation && { ...explanation, span, language: 'pdll' };

  const opName = checked.opNames.find(isHere);
  if (opName) return at(opName, explainOperation(registry.operations.get(opName.text)));
  // A result without a name has the span of its constraint.
  const mention = checked.scopes.mentions.find((one) => isHere(one) && one.symbol.name !== '_');
  if (mention) return at(mention, explainSymbol(mention.symbol));
  const token = tokensBefore(text, offset + 1).find(isHere);
  const prose = token && PDLL_KEYWORDS.get(token.text);
  return token && prose ? at(token, { code: token.text, prose }) : undefined;
}

export function completeInRules(rules: RulesText, offset: number): Completions {
  const [{ text }, registry] = [rules, registryFor(rules)];
  const line = text.slice(Math.max(lineAround(text, offset).start, offset - LONGEST_WORD), offset);
  const [typed] = /[\w.]*$/.exec(line)!;
  const span = { start: offset - typed.length, end: offset };
  const before = tokensBefore(text, span.start);
  const isInCommentOrString = /\/\/|"/.test(line.replace(/"(?:[^"\\]|\\.)*"/g, ''));
  if (isInCommentOrString || isPdl(text)) return { span, items: [] };

  const [last, second] = [before.at(-1)?.text, before.at(-2)?.text];
  if (last === '<' && (second === 'op' || second === 'Op')) {
    const items = Array.from(registry.operations, ([text, { spec }]): Completion => ({
      text,
      kind: 'operation',
      description: spec.summary,
    }));
    return { span, items };
  }
  if (/^\d|\./.test(typed) || last === 'let' || DECLARATION_KEYWORDS.includes(last ?? '')) return { span, items: [] };

  const definitions = check(registry, text)?.scopes.definitions ?? [];
  const own = definitions.filter(({ reach }) => spanContains(reach, span.start)).map(({ symbol }) => symbol);
  const builtIns = [...BUILT_IN_SYMBOLS.values()].filter(({ name }) => own.every((symbol) => symbol.name !== name));
  const symbols = [...own.toReversed(), ...builtIns].filter(({ kind }) => kind !== 'Pattern');
  return { span, items: itemsAfter(before, symbols) };
}

function itemsAfter(before: readonly Name[], symbols: readonly PdllSymbol[]): Completion[] {
  const last = before.at(-1)?.text ?? ';';
  const depthOf = (open: string, close: string): number =>
    before.reduce((depth, { text }) => depth + Number(text === open) - Number(text === close), 0);
  if (last === ':' || depthOf('[', ']') > 0) {
    const constraints = symbols.filter((symbol) => symbol.kind === 'Constraint' && symbol.parameters.length === 1);
    return [...keywords(CORE_CONSTRAINTS), ...constraints.map(completionOf)];
  }
  if (/^[;}]$/.test(last) && depthOf('{', '}') <= 0) return keywords(DECLARATION_KEYWORDS);
  if (last === 'with' && before.slice(-3).some(({ text }) => text === 'Pattern'))
    return keywords(['benefit', 'recursion']);
  const startsStatement = /^(?:[;{]|=>)$/.test(last);
  const endsExpression = /^[)>}]$/.test(last) || (/^\w/.test(last) && !PDLL_KEYWORDS.has(last));
  if (endsExpression) return keywords(['with']);
  return [
    ...keywords(startsStatement ? [...STATEMENT_KEYWORDS, 'not'] : []),
    ...keywords(EXPRESSION_KEYWORDS),
    ...symbols.map(completionOf),
  ];
}

function registryFor({ packages, dialectFiles }: RulesText): Registry {
  return new Environment({ packages, dialectFiles }).registry(22);
}

/** Nothing for a file in pdl, or one that runs into a limit. */
function check(registry: Registry, text: string): CheckedRules | undefined {
  const diagnostics = new Diagnostics();
  if (isPdl(text)) return undefined;
  return guarded(diagnostics, () => checkPdll(text, new Context(registry), diagnostics));
}

function tokensBefore(text: string, offset: number): Name[] {
  const tokens: Name[] = [];
  for (const lexer = new PdllLexer(text); lexer.kind !== 'end' && lexer.start < offset;) tokens.push(lexer.takeName());
  return tokens;
}

function keywords(words: readonly string[]): Completion[] {
  return words.map((text) => ({ text, kind: 'keyword', description: PDLL_KEYWORDS.get(text) }));
}

function completionOf(symbol: PdllSymbol): Completion {
  const text = symbol.name!;
  if (symbol.kind !== 'variable')
    return { text, kind: 'function', detail: symbol.kind, description: explainSymbol(symbol)?.prose };
  return { text, kind: 'value', detail: symbol.type.kind === 'invalid' ? undefined : spellType(symbol.type) };
}

function explainSymbol(symbol: PdllSymbol): Explanation | undefined {
  if (symbol.kind === 'Pattern')
    return { code: abridged([`Pattern ${symbol.name}`]), prose: `A rule with benefit ${symbol.benefit}.` };
  if (symbol.kind !== 'variable') {
    const piece = `A piece of a ${symbol.kind === 'Rewrite' ? 'rewrite' : 'match'}, which is inlined where it is called.`;
    return { code: abridged([spellSignature(symbol)]), prose: symbol.summary ? `Built in: ${symbol.summary}` : piece };
  }
  if (symbol.type.kind === 'invalid') return undefined;
  const prose = symbol.initializer
    ? 'A name for its initializer.'
    : 'Stands for whatever is found or passed in its place, and for the same thing wherever it is used.';
  return { code: abridged([`${symbol.name}: ${spellType(symbol.type)}`]), prose };
}

/** With its parts in the order in which a rule lists them. */
function explainOperation(definition: OpDefinition | undefined): Explanation | undefined {
  if (!definition) return undefined;
  const { name, operandSlots, resultSlots, properties, spec } = definition;
  const list = (slots: readonly ValueSlot[], single: string): string =>
    slots.map(({ name, constraint }) => `${name}: ${single}${constraint.arity === 'single' ? '' : 'Range'}`).join(', ');
  const attributes = Array.from(properties.keys(), (key) => `${key} = _: Attr`).join(', ');
  const code = `op<${name}>(${list(operandSlots, 'Value')}) ${attributes && `{${attributes}} `}-> (${list(resultSlots, 'Type')})`;
  return { code: abridged([code]), prose: spec.summary };
}

// The types and attributes of a dialect that is defined in IRDL. Both have a list of attributes for parameters.
import type { Attribute } from '../../../ir/attributes/attributes.ts';
import { INVALID_ATTRIBUTE } from '../../../ir/attributes/builtin-attributes.ts';
import { commaList } from '../../../ir/text/names.ts';
import { holdsInvalid } from '../../../ir/uniqued.ts';
import type { Span } from '../../../support/span.ts';
import { defineAttribute, type AttributeDefinition } from '../../../syntax/declare/define-attribute.ts';
import { defineType, type TypeDefinition } from '../../../syntax/declare/define-type.ts';
import type { Spelling } from '../../../syntax/declare/spelling.ts';
import type { Parser } from '../../../syntax/parser/parser.ts';
import { Bindings } from './bindings.ts';
import { inBackticks, type Constraint, type Part } from './constraint.ts';

export interface Parametrized {
  /** With its sigil. */
  readonly base: string;
  readonly span: Span;
  readonly parameters: readonly Part[];
}

export function ownType(declared: Parametrized): TypeDefinition<readonly Attribute[]> {
  return defineType({ ...specOf(declared), elementOf: ['tensor'] });
}

export function ownAttribute(declared: Parametrized): AttributeDefinition<readonly Attribute[]> {
  return defineAttribute(specOf(declared));
}

function specOf(declared: Parametrized): { name: string; summary: string; body: Spelling<readonly Attribute[]> } {
  const { base, parameters } = declared;
  const list = commaList(parameters, ({ name, constraint }) => `${name}: ${constraint.description}`);
  return {
    name: base.slice(1),
    summary: `Defined in IRDL, with ${list ? `the parameters ${inBackticks(list)}` : 'no parameters'}.`,
    body: {
      parse: (parser) => parseParameters(parser, declared),
      print: (values, style) =>
        values.length === 0 ? '' : `<${commaList(values, (value) => style.attribute(value))}>`,
    },
  };
}

/** Where they are refused, a placeholder stands for them. */
function parseParameters(parser: Parser, { base, span, parameters }: Parametrized): readonly Attribute[] {
  const start = parser.previousEnd - base.slice(base.indexOf('.') + 1).length;
  const written =
    parser.at('<') && parser.start === parser.previousEnd
      ? parser.list('<>', () => ({ start: parser.start, value: parser.attribute(), end: parser.previousEnd }))
      : [];
  const values = written.map(({ value }) => value);
  if (values.some(holdsInvalid)) return values;
  if (values.length !== parameters.length) {
    const message = `'${base}' expected ${parameters.length} type arguments, but had ${values.length}`;
    parser.diagnostics.error('invalid-parameter', parser.spanFrom(start), message, {
      notes: [{ message: 'it is defined here', span }],
    });
    return [INVALID_ATTRIBUTE];
  }
  const bindings = new Bindings();
  for (const [index, { name, constraint }] of parameters.entries()) {
    const violation = bindings.check(`parameter '${name}'`, values[index], constraint);
    if (!violation) continue;
    parser.diagnostics.error('invalid-parameter', written[index], `'${base}' ${violation.message}`, violation);
    return [INVALID_ATTRIBUTE];
  }
  return values;
}

/** Those that could only be written inside of themselves, without end. Recursion with a way out, as in a list, is fine. */
export function endlessAmong(declared: readonly Parametrized[]): Parametrized[] {
  type Node = Parametrized | Constraint;
  const byBase = new Map(declared.map((each) => [each.base, each]));
  const needsOf = (node: Node): readonly Node[] => {
    if ('parameters' in node) return node.parameters.map(({ constraint }) => constraint);
    const definition = 'base' in node ? byBase.get(node.base) : undefined;
    return [...('parts' in node ? node.parts : []), ...(definition ? [definition] : [])];
  };
  const nodes = new Set<Node>(declared);
  const users = new Map<Node, Node[]>();
  const lacking = new Map<Node, number>();
  for (const node of nodes) {
    const needs = needsOf(node);
    lacking.set(node, 'kind' in node && node.kind === 'any_of' ? 1 : needs.length);
    for (const need of needs) {
      nodes.add(need);
      if (!users.has(need)) users.set(need, []);
      users.get(need)!.push(node);
    }
  }
  const writable = new Set([...nodes].filter((node) => lacking.get(node) === 0));
  for (const node of writable) {
    for (const user of users.get(node) ?? []) {
      lacking.set(user, lacking.get(user)! - 1);
      if (lacking.get(user) === 0) writable.add(user);
    }
  }
  return declared.filter((each) => !writable.has(each));
}

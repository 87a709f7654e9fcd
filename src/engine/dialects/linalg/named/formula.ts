// The index notation in which named operations are defined, such as `C[m, n] += A[m, k] * B[k, n]`.
//
// - Each index is a loop: first those of the output, which are parallel, and then the others, which reduce.
//   `for m, k, n: ` before a formula gives another order.
// - `oh + kh` slides a window, and stands for `oh * stride + kh * dilation`.
// - `[...]` is all dimensions of the output, however many.
// - The operands are the indexed inputs, then the scalars, then the output.
// - `+=`, `max_signed=` and the like combine with the output, and convert each input to its type first.
// - `over K[kh]` names an operand that only gives loops their sizes.
import type { ScalarFn } from '../attributes.ts';

/** A loop's name, or the two of a window. */
export type Subscript = readonly string[];

export type Term =
  | { readonly kind: 'element'; readonly name: string }
  | { readonly kind: 'cast'; readonly value: Term }
  | { readonly kind: 'call'; readonly name: ScalarFn; readonly values: readonly Term[] };

export interface Formula {
  /** Absent where it is written with `[...]`. */
  readonly loops: readonly string[] | undefined;
  readonly operands: readonly { readonly name: string; readonly subscripts: readonly Subscript[] }[];
  /** The new element of the output. */
  readonly value: Term;
}

const INFIX: Readonly<Record<string, ScalarFn>> = { '+': 'add', '-': 'sub', '*': 'mul', '/': 'div' };

export function parseFormula(text: string): Formula {
  const [, order, outputName, combiner, right] = /^(?:for (.*): )?(\w+)\[.*?\] (\S*)= (.*?)(?: over .*)?$/.exec(text)!;
  const [output, ...indexed] = [...text.matchAll(/(\w+)\[(.*?)\]/g)].map(([, name, list]) => ({
    name,
    subscripts: list ? list.split(', ').map((subscript) => subscript.split(' + ')) : [],
  }));
  const scalars = (right.replace(/\w+(\[.*?\]|\()/g, '').match(/\w+/g) ?? []).map((name) => ({ name, subscripts: [] }));
  const mentioned = new Set([output, ...indexed].flatMap(({ subscripts }) => subscripts.flat()));
  const term = parseTerm(right.replace(/\[.*?\]/g, '').match(/\w+|\S/g)!);
  const old: Term = { kind: 'element', name: outputName };
  return {
    loops: mentioned.has('...') ? undefined : (order?.split(', ') ?? [...mentioned]),
    operands: [...indexed, ...scalars, output],
    value: combiner ? { kind: 'call', name: INFIX[combiner] ?? combiner, values: [old, withCasts(term)] } : term,
  };
}

/** Takes its tokens off the front of the list. There is no precedence: a second operator needs parentheses. */
function parseTerm(tokens: string[]): Term {
  const lhs = parseFactor(tokens);
  if (!(tokens[0] in INFIX)) return lhs;
  return { kind: 'call', name: INFIX[tokens.shift()!], values: [lhs, parseFactor(tokens)] };
}

function parseFactor(tokens: string[]): Term {
  const name = tokens[0] === '(' ? undefined : tokens.shift()!;
  if (name && tokens[0] !== '(') return { kind: 'element', name };
  const values: Term[] = [];
  while (tokens.shift() !== ')') values.push(parseTerm(tokens));
  if (!name) return values[0];
  return name === 'cast' ? { kind: 'cast', value: values[0] } : { kind: 'call', name: name as ScalarFn, values };
}

function withCasts(term: Term): Term {
  return term.kind === 'call' ? { ...term, values: term.values.map(withCasts) } : { kind: 'cast', value: term };
}

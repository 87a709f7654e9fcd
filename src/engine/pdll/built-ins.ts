// The built-ins of the pdl package as PDLL sees them. They are the only natives that a rule can call.
import { BUILT_INS, type BuiltIn } from '../dialects/pdl/built-ins.ts';
import { replacementFix, type Diagnostics } from '../support/diagnostics.ts';
import { suggestName } from '../support/near-miss.ts';
import { NO_SPAN } from '../support/span.ts';
import type { Callable } from './syntax-tree.ts';
import { plainVariable, type CallableSymbol } from './terms.ts';
import { spellType } from './types.ts';

function symbolOf({ name, kind, parameters, summary }: BuiltIn): CallableSymbol {
  const results = kind === 'rewrite' ? [plainVariable('_', { kind: 'Attr' }, NO_SPAN)] : [];
  return {
    kind: kind === 'rewrite' ? 'Rewrite' : 'Constraint',
    name,
    parameters: parameters.map((one) =>
      plainVariable(one.name, { kind: one.kind === 'type' ? 'Type' : 'Attr' }, NO_SPAN),
    ),
    results,
    resultType: results[0]?.type ?? { kind: 'tuple', elements: [] },
    summary,
  };
}

/** They need no declaration. */
export const BUILT_IN_SYMBOLS: ReadonlyMap<string, CallableSymbol> = new Map(
  Array.from(BUILT_INS, ([name, builtIn]) => [name, symbolOf(builtIn)]),
);

export function spellSignature({ kind, name, parameters, resultType }: CallableSymbol): string {
  const list = parameters.map((one) => `${one.name}: ${spellType(one.type)}`).join(', ');
  const result = spellType(resultType);
  return `${kind} ${name}(${list})${result === '()' ? '' : ` -> ${result}`}`;
}

/** A declaration without a body has to be that of a built-in. One that computes can be declared as either kind. */
export function checkNative(declared: CallableSymbol, node: Callable, diagnostics: Diagnostics): CallableSymbol {
  const { kind, name, span = node.signature } = declared;
  const builtIn = BUILT_IN_SYMBOLS.get(name);
  if (node.code || !builtIn) {
    const message = `the ${kind} ${node.name ? `'${name}' ` : ''}needs C++, which Lowerdeck does not run`;
    const { fixes, notes = [{ message: 'give it a body in PDLL, or use a built-in' }] } =
      node.code || !node.name ? {} : suggestName(span, name, BUILT_IN_SYMBOLS.keys());
    diagnostics.error('unsupported', span, message, { notes, fixes });
    return declared;
  }
  const expected = builtIn.kind === 'Rewrite' ? { ...builtIn, kind } : builtIn;
  const parameters = declared.parameters.map((one, index) => ({ ...one, name: builtIn.parameters[index]?.name }));
  if (spellSignature({ ...declared, parameters }) !== spellSignature(expected)) {
    const fixes = [replacementFix(node.signature, spellSignature(expected))];
    diagnostics.error('invalid-rule', span, `the built-in is '${spellSignature(expected)}'`, { fixes });
    return { ...expected, span };
  }
  return { ...declared, summary: builtIn.summary };
}

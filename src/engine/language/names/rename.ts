import { symbolText } from '../../ir/text/names.ts';
import { nameText } from '../../llvm-ir/type-text.ts';
import { quote, toByteString } from '../../support/byte-string.ts';
import { applyEdits, type Span, type TextEdit } from '../../support/span.ts';
import { errorsIn } from '../errors-in.ts';
import type { PaneText } from '../parsed-text.ts';
import type { Token } from '../tokens.ts';
import { keyOf, type Definition } from './definition.ts';
import { namesOf, type Names } from './names.ts';

export interface Refused {
  readonly refusal: string;
}

const NUMBER = /^\d+$/;
const MLIR_LOCAL = /^(\d+|[A-Za-z$._-][\w$.-]*)$/;

/** The name at `offset`, as a box for typing the new one should show it. */
export function prepareRename(pane: PaneText, offset: number): { span: Span; name: string } | Refused {
  const names = namesOf(pane);
  const definition = renameable(names, offset);
  if ('refusal' in definition) return definition;
  const { start, end } = names.tokens.at(offset)!;
  return { span: { start, end }, name: bareName(definition.name, definition) };
}

/** `typed` may have the sigil and the quotes, or not. A rename that would bring an error is refused. */
export function rename(pane: PaneText, offset: number, typed: string): { edits: TextEdit[] } | Refused {
  const names = namesOf(pane);
  const definition = renameable(names, offset);
  if ('refusal' in definition) return definition;
  const name = bareName(typed.trim(), definition);
  const spelled = spell(name, definition, pane);
  if (spelled === undefined) {
    const wantsNumber = pane.language === 'llvm' && name !== '';
    return { refusal: wantsNumber ? 'This can only have a number.' : `'${name}' is not a valid name here.` };
  }
  const isRival = ({ name, scope, kind }: Definition): boolean =>
    keyOf(name) === keyOf(spelled) && scope.start === definition.scope.start && (kind === 'type') === isType;
  const isType = definition.kind === 'type';
  if (names.definitions.some((other) => other !== definition && isRival(other))) {
    return { refusal: `'${spelled}' is already defined.` };
  }

  const textFor = ({ kind }: Token): string => {
    if (kind === 'string') return quote(keyOf(spelled).slice(1));
    return kind === 'label' && pane.language === 'llvm' ? spelled.slice(1) : spelled;
  };
  const edits = names.occurrencesOf(definition).map((token) => edit(token, textFor(token)));
  if (pane.language === 'llvm')
    edits.push(...closeGap(names, definition, name), ...keepComdat(names, definition, spelled));

  const before = errorsIn(pane);
  const after = errorsIn({ ...pane, text: applyEdits(pane.text, edits) });
  if (after.length <= before.length) return { edits };
  const brought = after.find(({ message }) => !before.some((known) => known.message === message)) ?? after[0];
  return { refusal: `That would be an error: ${brought.message}` };
}

function renameable(names: Names, offset: number): Definition | Refused {
  const definition = names.definitionAt(offset);
  if (!definition) return { refusal: 'There is no name here that the text defines.' };
  return definition.isWritten ? definition : { refusal: 'Its number is implied. Write it out first.' };
}

function edit({ start, end }: Span, text: string): TextEdit {
  return { span: { start, end }, text };
}

function bareName(name: string, { name: [sigil] }: Definition): string {
  return (name[0] === sigil ? name.slice(1) : name).replace(/^"(.*)"$/s, '$1');
}

function spell(name: string, { kind, name: [sigil] }: Definition, { language }: PaneText): string | undefined {
  if (name === '') return undefined;
  // The box shows a quoted name with its escapes.
  const bytes = name.includes('\\') ? keyOf(`@"${name}"`).slice(1) : toByteString(name);
  if (language === 'mlir') return sigil === '@' ? symbolText(bytes) : MLIR_LOCAL.test(name) ? sigil + name : undefined;
  if (NUMBER.test(name)) return sigil + name;
  return kind === 'metadata' || kind === 'attribute' ? undefined : sigil + nameText(bytes);
}

/** Once `%3` has a name, the numbers after it move down. Those that are only implied would do so anyway. */
function closeGap(names: Names, renamed: Definition, name: string): TextEdit[] {
  const isLocal = ({ kind }: Definition): boolean => kind === 'value' || kind === 'block';
  const numberOf = (definition: Definition): number => Number(/^%(\d+)$/.exec(definition.name)?.[1]);
  if (!isLocal(renamed) || NUMBER.test(name) || Number.isNaN(numberOf(renamed))) return [];
  return names.tokens.list.flatMap((token) => {
    const other = names.resolve(token);
    if (other?.scope !== renamed.scope || !(numberOf(other) > numberOf(renamed))) return [];
    return edit(token, `${token.kind === 'label' ? '' : '%'}${numberOf(other) - 1}`);
  });
}

/** A bare `comdat` means the one that has the global's name, which after a rename it no longer does. */
function keepComdat({ definitions, tokens }: Names, renamed: Definition, spelled: string): TextEdit[] {
  const stem = renamed.name.slice(1);
  const owner = definitions.find(({ name }) => name === `@${stem}`);
  if (!owner || (owner !== renamed && renamed.kind !== 'comdat')) return [];
  const bare = tokens.within(owner.extent).find((token) => token.text === 'comdat');
  if (!bare || tokens.beside(bare, 1)?.text === '(') return [];
  return [edit(bare, `comdat(${owner === renamed ? `$${stem}` : spelled})`)];
}

// Guesses the bodies of missing structs from how the fragment indexes them.
import type { Diagnostics } from '../../support/diagnostics.ts';
import type { Span } from '../../support/span.ts';
import { splitOperands } from './lines.ts';

const GUESS_MARK = '; guessed from its uses: the real fields and layout may differ';
const GUESSED = /^(%(?:"[^"\n]*"|\S+)) = type [^;\n]*; guessed\b/gm;
const NAME = /%(?:"[^"\n]*"|[-\w$.]+)/g;
const ACCESS =
  /^[ \t]*(%(?:"[^"\n]*"|\S+)) = (?=getelementptr|extractvalue)|\b(getelementptr|extractvalue|insertvalue|load|store)(?: (?:inbounds|nuw|nusw|volatile|atomic|inrange\([^)\n]*\)))* \(?/gm;
/** For a field that the fragment never touches. */
const FILLER = 'i64';
const MOST_FIELDS = 4096;
const MOST_INDICES = 32;
const LONGEST_ACCESS = 2000;

/** What is known of a type: its text, or else some of its fields, or else its element. */
interface Shape {
  text?: string;
  fields?: (Shape | undefined)[];
  element?: Shape;
}

interface Access {
  readonly opcode: string;
  readonly result: string | undefined;
  readonly operands: readonly string[];
}

/** The structs that a text marks as guesses, by their names with the sigil. */
export function guessedStructs(text: string): { readonly name: string; readonly span: Span }[] {
  if (!text.includes('; guessed')) return [];
  return Array.from(text.matchAll(GUESSED), ({ 1: name, index }) => ({
    name,
    span: { start: index, end: index + name.length },
  }));
}

/** A definition for each name. One that is only pointed to stays opaque. */
export function defineStructs(text: string, names: readonly string[]): string[] {
  const shapes = new Map<string, Shape>(names.map((name) => [name, {}]));
  const byValue = new Set<string>();
  for (const { 0: name, index } of text.matchAll(NAME)) {
    const after = text.slice(index + name.length, index + name.length + LONGEST_ACCESS);
    if (!shapes.has(name) || /^( addrspace\(\d+\))?\*/.test(after)) continue;
    byValue.add(name);
    if (after.startsWith(' { '))
      shapes.get(name)!.fields ??= splitOperands(after.slice(2)).map((field) => ({ text: leadingType(field) }));
  }
  // Values are named anew in each function.
  for (const body of text.split(/^(?=define )/m)) learnFields(body, shapes);

  const bodies = new Map<string, string>();
  const open = new Set<string>();
  const spell = ({ text, fields, element }: Shape): string => {
    if (fields) return `{ ${Array.from(fields, (field = {}) => spell(field)).join(', ')} }`;
    if (element) return `[1 x ${spell(element)}]`;
    return text && (text.endsWith('*') || (text.match(NAME) ?? []).every(canBeHeld)) ? text : FILLER;
  };
  // A struct cannot hold itself.
  const canBeHeld = (name: string): boolean => {
    if (open.has(name) || open.size > MOST_INDICES) return false;
    if (!shapes.has(name) || bodies.has(name)) return true;
    open.add(name);
    bodies.set(name, spell({ fields: shapes.get(name)!.fields ?? [{}] }));
    return open.delete(name);
  };
  for (const name of names) if (byValue.has(name) || shapes.get(name)!.fields) canBeHeld(name);
  return names.map((name) => `${name} = type ${bodies.has(name) ? `${bodies.get(name)} ${GUESS_MARK}` : 'opaque'}`);
}

function learnFields(body: string, shapes: ReadonlyMap<string, Shape>): void {
  const accesses = accessesIn(body);
  const pointees = new Map<string, string>();
  for (const { opcode, operands } of accesses) {
    const address = operands[1]?.match(NAME)?.at(-1);
    if (address && !opcode.endsWith('value') && !pointees.has(address)) pointees.set(address, leadingType(operands[0]));
  }
  const valueTypes = new Map<string, string>();
  for (const [, type, value] of body.matchAll(/(?<=[ (])(%"[^"\n]*"\**|%?[\w.]+\**) (%[-\w$.]+)(?! =)/g)) {
    if (!/^(%|i\d|ptr|float|double)/.test(type) || valueTypes.has(value)) continue;
    valueTypes.set(value, type);
    if (type.endsWith('*')) pointees.set(value, type.slice(0, -1));
  }

  for (const { opcode, result = '', operands } of accesses) {
    if (opcode === 'load' || opcode === 'store' || operands.length < 2) continue;
    const indices = operands.slice({ getelementptr: 3, insertvalue: 2 }[opcode] ?? 1).filter((item) => item[0] !== '!');
    const leaf = follow({ text: leadingType(operands[0]) }, indices.slice(0, MOST_INDICES), shapes);
    if (!leaf) continue;
    if (opcode === 'insertvalue') leaf.text ??= leadingType(operands[1]);
    else leaf.text ??= (opcode === 'getelementptr' ? pointees : valueTypes).get(result);
  }
}

function accessesIn(body: string): Access[] {
  const accesses: Access[] = [];
  let result: string | undefined;
  for (const { 0: head, 1: name, 2: opcode, index } of body.matchAll(ACCESS)) {
    if (opcode) {
      const [rest] = body.slice(index + head.length, index + LONGEST_ACCESS).split('\n', 1);
      const operands = splitOperands(rest);
      // Before LLVM 3.7, the type was that of the pointer.
      if (opcode !== 'store' && /\* [%@]/.test(operands[0] ?? '')) operands.unshift(leadingType(rest).slice(0, -1));
      if (operands.length > 0) accesses.push({ opcode, result, operands });
    }
    result = name;
  }
  return accesses;
}

/** The part that the indices lead to, which is made on the way. Nothing where they leave the missing structs. */
function follow(root: Shape, indices: readonly string[], shapes: ReadonlyMap<string, Shape>): Shape | undefined {
  let shape = root;
  for (const index of indices) {
    const named = shapes.get(shape.text ?? '');
    const element = /^\[\d+ x (.*)\]$/.exec(shape.text ?? '')?.[1];
    const field = Number(/^(?:i32 )?(\d+)$/.exec(index)?.[1]);
    if (element) shape = { text: element };
    else if (!named && shape === root) return undefined;
    else if (field < MOST_FIELDS && !shape.element) shape = ((named ?? shape).fields ??= [])[field] ??= {};
    else if (named) return undefined;
    else shape = shape.element ??= {};
  }
  return shape;
}

function leadingType(operand: string): string {
  let depth = 0;
  for (const { 0: mark, index } of operand.matchAll(/"[^"]*"| (?!addrspace|\()|[()[\]{}<>]/g)) {
    if (mark === ' ' && depth === 0) return operand.slice(0, index);
    if ('([{<'.includes(mark)) depth++;
    else if (')]}>'.includes(mark)) depth--;
  }
  return operand;
}

export function refuseGuessedStructs(text: string, diagnostics: Diagnostics): void {
  for (const { name, span } of guessedStructs(text))
    diagnostics.error('guessed-layout', span, `the fields of '${name}' are a guess, on which a run cannot rest`, {
      notes: [{ message: "put the real definition here, or take out the comment 'guessed' to use these fields" }],
    });
}

// A rule of Alive may leave out its types, name constants such as `C1`, and use the source's values in its target.
import { linesOf, splitOperands, type Line } from './lines.ts';
import { insertion, type Revision } from './revision.ts';

const TYPE = String.raw`i\d+|half|float|double|<\d+ x \w+>`;
const FLAGS = String.raw`(?: (?:ns[wz]|nuw|exact|disjoint|nneg|samesign|fast|nnan|ninf|arcp|contract|afn|reassoc))*`;
const OPCODE = String.raw`(?:f?(?:add|sub|mul)|[suf](?:div|rem)|shl|[la]shr|and|or|xor|fneg|freeze|select|[sz]ext|trunc)${FLAGS}|[if]cmp${FLAGS} \w+`;
const STATEMENT = new RegExp(String.raw`^(%[\w.]+) = (?:(${OPCODE}) )?(.*?)(?: to (${TYPE}))?$`);
const OPERAND = new RegExp(String.raw`^(?:(${TYPE}) )?(%[\w.]+|C\d*|-?[\d.]+|true|false|undef|poison)$`);
const IS_CAST = /^([sz]ext|trunc)/;

/** Values that must have the same type share one. */
interface Slot {
  type?: string;
  same?: Slot;
}

interface Statement {
  readonly line: Line;
  readonly name: string;
  /** With its flags and predicate. Absent in a copy, `%r = %x`. */
  readonly opcode: string | undefined;
  readonly result: Slot;
  readonly operands: readonly { readonly text: string; readonly slot: Slot }[];
}

export function completeAliveRule(revision: Revision): void {
  addTypes(revision);
  repeatSharedValues(revision);
}

function rootOf(slot: Slot): Slot {
  while (slot.same) slot = slot.same = slot.same.same ?? slot.same;
  return slot;
}

function unify(...slots: readonly Slot[]): void {
  for (const slot of slots) {
    const [kept, joined] = [rootOf(slots[0]), rootOf(slot)];
    if (kept === joined) continue;
    kept.type ??= joined.type;
    joined.same = kept;
  }
}

function addTypes(revision: Revision): void {
  const named = new Map<string, Slot>();
  const slotOf = (name: string, type: string | undefined): Slot => {
    const slot = { type };
    if (name[0] === '%') unify(named.get(name) ?? named.set(name, slot).get(name)!, slot);
    return slot;
  };
  const statements = linesOf(revision.text, 'llvm').flatMap((line): Statement[] => {
    const [, name, opcode, list, type] = STATEMENT.exec(line.code) ?? [];
    const written = splitOperands(list ?? '').map((operand) => OPERAND.exec(operand));
    if (written.length === 0 || written.includes(null)) return [];
    const operands = written.map((operand) => {
      const text = operand![2].replace(/^C/, '%C');
      return { text, slot: slotOf(text, /^(true|false)$/.test(text) ? 'i1' : operand![1]) };
    });
    return [{ line, name, opcode, result: slotOf(name, type), operands }];
  });
  statements.forEach(constrain);

  // A rule holds for every width, and a function has one.
  let hasChosen = false;
  const settle = (slot: Slot, fallback: string): string => {
    hasChosen ||= rootOf(slot).type === undefined;
    return (rootOf(slot).type ??= fallback);
  };
  for (const { opcode = '', result, operands } of statements) {
    if (/^f(?!reeze)/.test(opcode)) settle(operands[0].slot, 'float');
    if (!IS_CAST.test(opcode)) continue;
    const [narrow, wide] = opcode.startsWith('trunc') ? [result, operands[0].slot] : [operands[0].slot, result];
    settle(wide, settle(narrow, rootOf(wide).type === 'i8' ? 'i4' : 'i8') === 'i32' ? 'i64' : 'i32');
  }
  const edits = statements.flatMap((statement) => {
    const { line } = statement;
    const text = spell(statement, (slot) => settle(slot, 'i32'));
    const start = line.start + line.text.indexOf(line.code);
    return text === line.code ? [] : { span: { start, end: start + line.code.length }, text };
  });
  revision.edit(edits, hasChosen ? 'chose types where the rule has none, and it may hold for some only' : undefined);
}

function constrain({ opcode = '', result, operands }: Statement): void {
  const slots = operands.map(({ slot }) => slot);
  if (opcode.startsWith('select')) {
    rootOf(slots[0]).type ??= 'i1';
    unify(result, ...slots.slice(1));
  } else if (/^.cmp/.test(opcode)) {
    rootOf(result).type ??=
      rootOf(slots[0])
        .type?.match(/^<\d+ x /)?.[0]
        .concat('i1>') ?? 'i1';
    unify(...slots);
  } else if (!IS_CAST.test(opcode)) unify(result, ...slots);
}

function spell({ name, opcode = 'bitcast', result, operands }: Statement, typeOf: (slot: Slot) => string): string {
  const typed = operands.map(({ text, slot }, index) =>
    index === 0 || opcode.startsWith('select') ? `${typeOf(slot)} ${text}` : text,
  );
  const target = opcode === 'bitcast' || IS_CAST.test(opcode) ? ` to ${typeOf(result)}` : '';
  return `${name} = ${opcode} ${typed.join(', ')}${target}`;
}

/** The two sides become two functions, so the target needs its own copy of what it takes from the source. */
function repeatSharedValues(revision: Revision): void {
  const lines = linesOf(revision.text, 'llvm');
  const arrow = lines.findIndex(({ code }) => code === '=>');
  if (arrow < 0) return;
  const resultOf = ({ code }: Line): string => /^%\S+(?= =)/.exec(code)?.[0] ?? '';
  const namesIn = ({ code }: Line): string[] => code.match(/%[-\w$.]+/g) ?? [];
  const target = lines.slice(arrow + 1);
  const own = new Set(target.map(resultOf));
  const needed = new Set(target.flatMap(namesIn));
  const shared: string[] = [];
  for (const line of lines.slice(0, arrow).reverse()) {
    if (!needed.has(resultOf(line)) || own.has(resultOf(line))) continue;
    for (const name of namesIn(line)) needed.add(name);
    shared.push(`${line.text}\n`);
  }
  if (shared.length > 0)
    revision.edit(
      [insertion(lines[arrow].end, shared.reverse().join(''))],
      "repeated the source's values in the target",
    );
}

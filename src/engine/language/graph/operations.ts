// The operations of a function in either language, reduced to what a dataflow graph needs. Nothing here knows a dialect.
import type { Block } from '../../ir/block.ts';
import type { Operation } from '../../ir/operation.ts';
import type { Region } from '../../ir/region.ts';
import { typeText } from '../../ir/text/style.ts';
import type { Value } from '../../ir/value.ts';
import type { LlvmFunction } from '../../llvm-ir/model/module.ts';
import type { Value as LlvmValue } from '../../llvm-ir/model/values.ts';
import { Names } from '../../llvm-ir/printer/names.ts';
import { llvmTypeText } from '../../llvm-ir/type-text.ts';
import type { Span } from '../../support/span.ts';
import type { ParsedLlvmText } from '../parsed-text.ts';
import { isImplied, writtenName } from './written.ts';

/** An operation, an argument of a block, or the place where an operation's results leave its regions. */
export interface Vertex {
  readonly kind: 'operation' | 'argument' | 'results';
  readonly title: string;
  readonly details: readonly string[];
  readonly offset: number;
  /** The operation in whose frame it stands. One with regions stands in its own. */
  readonly frame: Frame | undefined;
  readonly inputs: Input[];
}

export interface Frame {
  readonly parent: Frame | undefined;
}

export interface Input {
  readonly from: Vertex;
  /** Which of several results it is. */
  readonly label: string;
  /** Not an operand, but a way into or out of a region, or along a branch. */
  readonly isIndirect: boolean;
}

export function llvmVertices({ text, module }: ParsedLlvmText, owner: LlvmFunction): Vertex[] {
  const names = new Names(module).localsOf(owner);
  const vertices = new Map<LlvmValue, Vertex>();
  for (const value of owner.arguments)
    vertices.set(value, vertex('argument', `${names.get(value)}`, [llvmTypeText(value.type)], value.span.start));
  const instructions = owner.blocks.flatMap((block) => block.instructions);
  for (const instruction of instructions) {
    const { opcode, span, type } = instruction;
    const title = type.kind === 'void' ? opcode : `${names.get(instruction)} = ${opcode}`;
    vertices.set(instruction, vertex('operation', title, [wordsAfter(opcode, text, span)], span.start));
  }
  for (const instruction of instructions) {
    const sources = instruction.operands.flatMap((operand) => vertices.get(operand) ?? []);
    for (const from of sources) vertices.get(instruction)!.inputs.push({ from, label: '', isIndirect: false });
  }
  return [...vertices.values()];
}

/** In the order of the text. A folded operation uses all that its regions use. */
export function mlirVertices(
  text: string,
  body: Region,
  foldsRegions: boolean,
  skipped?: ReadonlySet<Operation>,
): Vertex[] {
  const vertices: Vertex[] = [];
  const definitions = new Map<Value, Vertex>();
  // A use can come before its definition, so they are joined at the end.
  const uses: { value: Value; user: Vertex; isIndirect: boolean }[] = [];
  const branches: { from: Vertex; to: Block }[] = [];
  const add = (added: Vertex, defined: readonly Value[]): Vertex => {
    vertices.push(added);
    for (const value of defined) definitions.set(value, added);
    return added;
  };

  const addBlock = (block: Block, head: Vertex | undefined): Vertex | undefined => {
    for (const value of block.arguments) {
      const type = isTypeKnown(value) ? typeText(value.type) : '';
      const added = vertex('argument', writtenName(text, value), [type], value.span.start, head?.frame);
      if (head && block.isEntry) added.inputs.push(indirect(head));
      add(added, [value]);
    }
    const written = block.operations().filter((op) => !isImplied(op) && !skipped?.has(op));
    return written.map((op) => addOperation(op, head?.frame)).at(-1);
  };

  const addOperation = (op: Operation, parent: Frame | undefined): Vertex => {
    const regions = op.regions.filter(({ isEmpty }) => !isEmpty).sort((a, b) => a.span.start - b.span.start);
    const isOpen = regions.length > 0 && !foldsRegions;
    const names = op.results.map((value) => writtenName(text, value)).join(', ');
    const [words, signature = ''] = wordsAfter(op.name.slice(op.name.indexOf('.') + 1), text, op.span)
      .replace(/ ?\{$/, '')
      .split(/(?:^| ): (?![^{]*\})/);
    const types = op.results.every(isTypeKnown)
      ? op.results.map(({ type }) => typeText(type)).join(', ')
      : signature.replace(/.*-> /, '');

    const title = names && !isOpen ? `${names} = ${op.name}` : op.name;
    const details = [words, isOpen ? '' : types && `→ ${types}`];
    const user = add(vertex('operation', title, details, op.span.start, isOpen ? { parent } : parent), op.results);
    const addUses = (inner: Operation): void => {
      for (const value of inner.operands) uses.push({ value, user, isIndirect: inner !== op });
    };
    for (const to of op.successors) branches.push({ from: user, to });
    if (!isOpen) {
      op.walk(addUses);
      return user;
    }

    addUses(op);
    const exits = regions.flatMap((region) =>
      region.blocks().flatMap((block) => {
        const last = addBlock(block, user);
        return last && block.successors.length === 0 ? last : [];
      }),
    );
    if (!names) return user;
    const results = vertex('results', names, [types], regions.at(-1)!.span.end - 1, user.frame);
    for (const from of [user, ...exits]) results.inputs.push(indirect(from));
    return add(results, op.results);
  };

  for (const block of body.blocks()) addBlock(block, undefined);
  for (const { value, user, isIndirect } of uses) {
    const from = definitions.get(value);
    const label = (value.definingOp?.resultCount ?? 0) > 1 ? writtenName(text, value) : '';
    if (from) user.inputs.push({ from, label, isIndirect });
  }
  for (const { from, to } of branches)
    for (const value of to.arguments) definitions.get(value)?.inputs.push(indirect(from));
  return vertices;
}

function vertex(kind: Vertex['kind'], title: string, details: string[], offset: number, frame?: Frame): Vertex {
  return { kind, title, details: details.filter(Boolean), offset, frame, inputs: [] };
}

/** Of an opaque operation, only the text can say what it gives. */
function isTypeKnown({ type }: Value): boolean {
  return type.kind !== 'opaque' || type.dialect !== '';
}

function indirect(from: Vertex): Input {
  return { from, label: '', isIndirect: true };
}

const LONGEST_READ = 400;

/** What an operation's first line has after its name. */
function wordsAfter(name: string, text: string, { start, end }: Span): string {
  const [line] = text.slice(start, Math.min(end, start + LONGEST_READ)).split('\n');
  const words = line.replace(/^%[^=]*= */, '').split(/(?=[ (<{[])/);
  const named = words.findIndex((word) => word.includes(name));
  return words
    .slice(named + 1)
    .join('')
    .trim();
}

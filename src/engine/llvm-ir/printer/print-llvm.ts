import { partsOf } from '../../ir/types/queries.ts';
import type { StructType, Type } from '../../ir/types/types.ts';
import { quote } from '../../support/byte-string.ts';
import { reversePostorderOfAll } from '../../support/flow-order.ts';
import { checkOutputLength } from '../../support/limits.ts';
import { NO_SPAN, type MappedRange, type PrintedText, type Span } from '../../support/span.ts';
import { successorsOf } from '../model/instructions.ts';
import type { Block, LlvmFunction, LlvmModule } from '../model/module.ts';
import { uniqueMetadata } from '../model/unique-metadata.ts';
import { isNumberedStruct, nameText, structBodyText } from '../type-text.ts';
import { functionHeaderText, indirectSymbolText, variableText } from './global-text.ts';
import { instructionText } from './instruction-text.ts';
import { debugRecordText, metadataName, nodeText } from './metadata-text.ts';
import { Names } from './names.ts';
import { listText } from './value-text.ts';

export interface PrintOptions {
  /** Whether to map each global, block, instruction and metadata node back to its `span`. */
  readonly ranges?: boolean;
  /** For the comment on the first line. */
  readonly moduleId?: string;
  /** LLVM lists a block's predecessors newest first, and MLIR's exporter does not make blocks in the order of the text. */
  readonly isExported?: boolean;
  /** Keeps a label's comment beside it, for a narrow pane. LLVM pads it to a far column. */
  readonly isCompact?: boolean;
}

const PREDECESSORS_COLUMN = 50;

/** Prints as `opt -S` does. Equal metadata nodes are merged first, so whoever builds a module need not unique them. */
export function printLlvm(module: LlvmModule, options: PrintOptions = {}): PrintedText {
  uniqueMetadata(module);
  const printer = new ModulePrinter(module, options);
  printer.printBody();
  // Only now is it known which structs are used.
  const head = preambleText(module, options) + structsText(printer.names);
  const text = head + printer.text;
  const skipped = text.startsWith('\n') ? 1 : 0;
  const shift = head.length - skipped;
  const ranges = printer.ranges.map(({ output, origin }) => ({
    output: { start: output.start + shift, end: output.end + shift },
    origin,
  }));
  checkOutputLength(text.length);
  return { text: text.slice(skipped), ranges };
}

function paragraph(lines: readonly string[]): string {
  return lines.length === 0 ? '' : `\n${lines.join('\n')}\n`;
}

function preambleText(
  { sourceFilename, dataLayout, triple, inlineAsm }: LlvmModule,
  { moduleId }: PrintOptions,
): string {
  const settings = [
    moduleId !== undefined && `; ModuleID = '${moduleId}'\n`,
    sourceFilename?.text && `source_filename = ${quote(sourceFilename.text)}\n`,
    dataLayout?.text && `target datalayout = ${quote(dataLayout.text)}\n`,
    triple?.text && `target triple = ${quote(triple.text)}\n`,
  ];
  const assembly = inlineAsm?.text ? inlineAsm.text.replace(/\n$/, '').split('\n') : [];
  return settings.filter(Boolean).join('') + paragraph(assembly.map((line) => `module asm ${quote(line)}`));
}

/** Each named struct, followed by those inside it that have not come up yet. */
function withNestedStructs(used: readonly StructType[]): StructType[] {
  const seen = new Set<Type>();
  const work: Type[] = used.toReversed();
  for (let type = work.pop(); type; type = work.pop()) {
    if (seen.size < seen.add(type).size) for (const part of partsOf(type).toReversed()) work.push(part);
  }
  return [...seen].filter((type) => type.kind === 'struct').filter(({ name }) => name !== undefined);
}

function structsText(names: Names): string {
  const [numbered, named]: string[][] = [[], []];
  for (const struct of withNestedStructs(names.structs)) {
    (isNumberedStruct(struct) ? numbered : named).push(
      `${names.type(struct)} = type ${structBodyText(struct, names.type)}`,
    );
  }
  return paragraph([...numbered.sort((left, right) => parseInt(left.slice(1)) - parseInt(right.slice(1))), ...named]);
}

class ModulePrinter {
  readonly names: Names;
  readonly ranges: MappedRange[] = [];
  text = '';
  private readonly module: LlvmModule;
  private readonly options: PrintOptions;

  constructor(module: LlvmModule, options: PrintOptions) {
    this.module = module;
    this.names = new Names(module);
    this.options = options;
  }

  printBody(): void {
    const { module, names } = this;
    const comdats = new Set([...module.functions, ...module.variables].flatMap(({ comdat }) => comdat ?? []));
    for (const comdat of comdats)
      this.printParagraph([comdat], ({ name, selection }) => `$${nameText(name)} = comdat ${selection}`);
    this.printParagraph(module.variables, (variable) => variableText(names, variable));
    this.printParagraph(module.aliases, (alias) => indirectSymbolText(names, alias));
    this.printParagraph(module.ifuncs, (ifunc) => indirectSymbolText(names, ifunc));

    // These take their numbers before anything in a function does.
    const named = [...module.namedMetadata.values()];
    for (const { operands } of named) listText(names, operands);
    for (const { attributes } of module.functions) names.attributeGroup(attributes.function);

    for (const owner of module.functions) this.printFunction(owner);
    this.text += paragraph(
      Array.from(names.attributeGroups, ([text, number]) => `attributes #${number} = { ${text} }`),
    );
    this.printParagraph(named, ({ name, operands }) => `${metadataName(name)} = !{${listText(names, operands)}}`);
    this.printParagraph(names.nodes, (node) => `!${names.nodeNumber(node)} = ${nodeText(names, node)}`);
  }

  private printLine(indent: string, line: string, origin: Span, trailer: string = ''): void {
    const start = this.text.length + indent.length;
    checkOutputLength(start + line.length, origin);
    if (this.options.ranges && origin !== NO_SPAN)
      this.ranges.push({ output: { start, end: start + line.length }, origin });
    this.text += `${indent}${line}${trailer}\n`;
  }

  private printParagraph<Item extends { readonly span: Span }>(
    items: readonly Item[],
    textOf: (item: Item) => string,
  ): void {
    if (items.length > 0) this.text += '\n';
    for (const item of items) this.printLine('', textOf(item), item.span);
  }

  private printFunction(owner: LlvmFunction): void {
    const { names } = this;
    const { blocks, attributes } = owner;
    const keywords = names.attributes(attributes.function.filter(({ kind }) => kind !== 'string'));
    this.text += keywords === '' ? '\n' : `\n; Function Attrs:${keywords}\n`;
    names.locals = names.localsOf(owner);
    this.printLine('', functionHeaderText(names, owner), owner.span, blocks.length > 0 ? ' {' : '');
    if (blocks.length === 0) return;

    const predecessors = new Map<Block, string[]>(blocks.map((block) => [block, []]));
    const oldestFirst = this.options.isExported ? reversePostorderOfAll(blocks, successorsOf) : blocks;
    for (const block of oldestFirst.toReversed()) {
      for (const successor of successorsOf(block)) predecessors.get(successor)?.push(names.local(block));
    }
    for (const block of blocks) {
      this.printLabel(block, block === blocks[0] ? undefined : predecessors.get(block));
      for (const instruction of block.instructions) {
        for (const record of instruction.debugRecords)
          this.printLine('    ', debugRecordText(names, record), record.span);
        this.printLine('  ', instructionText(names, instruction, owner), instruction.span);
      }
    }
    this.text += '}\n';
  }

  /** The entry block has no `predecessors`, and no label unless it has a name. */
  private printLabel(block: Block, predecessors: readonly string[] | undefined): void {
    const label = `${this.names.local(block).slice(1)}:`;
    if (predecessors) {
      const padding = this.options.isCompact ? '  ' : ' '.repeat(Math.max(1, PREDECESSORS_COLUMN - label.length));
      const comment = predecessors.length === 0 ? 'No predecessors!' : `preds = ${predecessors.join(', ')}`;
      this.printLine('\n', label, block.span, `${padding}; ${comment}`);
    } else if (block.name !== '') {
      this.printLine('', label, block.span);
    }
  }
}

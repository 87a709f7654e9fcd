// Writes the `lowerdeck.*` attributes whose text is a piece of LLVM IR.
import { keep, type KeptName } from '../dialects/llvm/kept.ts';
import type { Operation } from '../ir/operation.ts';
import type { Type } from '../ir/types/types.ts';
import type { AttributeSet } from '../llvm-ir/model/attributes.ts';
import type { Instruction } from '../llvm-ir/model/instructions.ts';
import type { Attachment, Metadata, MetadataNode } from '../llvm-ir/model/metadata.ts';
import { makeArgument, type Global, type LlvmModule } from '../llvm-ir/model/module.ts';
import type { Constant } from '../llvm-ir/model/values.ts';
import { operationText } from '../llvm-ir/printer/instruction-text.ts';
import { attachmentsText, metadataName, nodeText } from '../llvm-ir/printer/metadata-text.ts';
import { Names } from '../llvm-ir/printer/names.ts';
import { listText, metadataText, typedValueText } from '../llvm-ir/printer/value-text.ts';
import { nameText, structBodyText } from '../llvm-ir/type-text.ts';
import type { ByteString } from '../support/byte-string.ts';

/** Calls each global by its symbol, which a numbered one has too. */
class SymbolNames extends Names {
  private readonly symbolOf: (global: Global) => ByteString;

  constructor(source: LlvmModule, symbolOf: (global: Global) => ByteString) {
    super(source);
    this.symbolOf = symbolOf;
  }

  override global(global: Global): string {
    return `@${nameText(this.symbolOf(global))}`;
  }
}

export class Keeper {
  private readonly makeNames: () => Names;
  private madeNames: Names | undefined = undefined;

  constructor(source: LlvmModule, symbolOf: (global: Global) => ByteString) {
    this.makeNames = () => new SymbolNames(source, symbolOf);
  }

  private get names(): Names {
    return (this.madeNames ??= this.makeNames());
  }

  constant(op: Operation, name: KeptName, constant: Constant | undefined): void {
    if (constant) keep(op, name, typedValueText(this.names, constant));
  }

  instruction(op: Operation, instruction: Instruction): void {
    const { names } = this;
    const operands = instruction.operands.map(({ type }, index) => makeArgument(type, index));
    names.locals = new Map(operands.map((operand) => [operand, `%${operand.index}`]));
    keep(op, 'instruction', operationText(names, { ...instruction, operands }));
  }

  type(op: Operation, name: KeptName, type: Type): void {
    keep(op, name, this.names.type(type));
  }

  attributes(op: Operation, name: KeptName, attributes: AttributeSet): void {
    if (attributes.length > 0) keep(op, name, this.names.attributes(attributes).trimStart());
  }

  argumentAttributes(op: Operation, sets: ReadonlyMap<number, AttributeSet>): void {
    const entries = [...sets].map(([position, set]) => `${position} =${this.names.attributes(set)}`);
    if (entries.length > 0) keep(op, 'argument_attributes', entries.join(', '));
  }

  metadataArguments(op: Operation, operands: ReadonlyMap<number, Metadata>): void {
    const entries = [...operands].map(([position, metadata]) => `${position} = ${metadataText(this.names, metadata)}`);
    if (entries.length > 0) keep(op, 'metadata_arguments', entries.join(', '));
  }

  attachments(op: Operation, attachments: readonly Attachment[]): void {
    if (attachments.length > 0) keep(op, 'metadata', attachmentsText(this.names, attachments, ' ').trimStart());
  }

  namedMetadata(module: Operation, lists: ReadonlyMap<ByteString, readonly MetadataNode[]>): void {
    const entries = [...lists].map(([name, nodes]) => `${metadataName(name)} = !{${listText(this.names, nodes)}}`);
    if (entries.length > 0) keep(module, 'named_metadata', entries.join(' '));
  }

  /** Call it last. It defines the nodes and structs that the kept texts name, and printing one can add more. */
  definitions(module: Operation): void {
    const names = this.madeNames;
    if (!names) return;
    const entries: string[] = [];
    for (const [number, node] of names.nodes.entries()) entries.push(`!${number} = ${nodeText(names, node)}`);
    for (const struct of names.structs)
      entries.push(`${names.type(struct)} = type ${structBodyText(struct, names.type)}`);
    if (entries.length > 0) keep(module, 'definitions', entries.join(' '));
  }
}

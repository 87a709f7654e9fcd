// The names and numbers by which the printed text refers to things.
import { parseDataLayout } from '../../ir/data-layout/parse.ts';
import { VOID } from '../../ir/types/llvm-types.ts';
import type { StructType, Type } from '../../ir/types/types.ts';
import { checkOutputLength } from '../../support/limits.ts';
import type { AttributeSet } from '../model/attributes.ts';
import type { MetadataNode } from '../model/metadata.ts';
import type { Argument, Block, Global, LlvmFunction, LlvmModule } from '../model/module.ts';
import type { Instruction } from '../model/instructions.ts';
import type { Value } from '../model/values.ts';
import { forEachChildNode } from '../model/walk.ts';
import { nameText, spellType } from '../type-text.ts';
import { attributeText } from './attribute-text.ts';

type Local = Argument | Block | Instruction;

/** Numbers what has no name, and adds a suffix to a name that is taken. */
function nameLocals({ arguments: parameters, blocks, numbers }: LlvmFunction): Map<Value, string> {
  const names = new Map<Value, string>();
  const taken = new Set<string>();
  let nextNumber = 0;
  let lastSuffix = 0;

  function add(local: Local): void {
    nextNumber = numbers?.get(local) ?? nextNumber;
    let { name } = local;
    while (taken.has(name)) name = local.name + ++lastSuffix;
    if (name !== '') taken.add(name);
    names.set(local, `%${name === '' ? nextNumber++ : nameText(name)}`);
  }

  parameters.forEach(add);
  for (const block of blocks) {
    add(block);
    for (const instruction of block.instructions) if (instruction.type !== VOID) add(instruction);
  }
  return names;
}

/** Hands out numbers in the order of asking, and so knows in the end what there is to define. */
export class Names {
  /** In the order of their first use. */
  readonly structs: StructType[] = [];
  readonly nodes: MetadataNode[] = [];
  /** By their text. */
  readonly attributeGroups = new Map<string, number>();
  /** The text of each constant printed so far. */
  readonly constants = new Map<Value, string>();
  /** Of the function being printed. */
  locals: ReadonlyMap<Value, string> = new Map();

  /** Whether the text has to be readable by LLVM 15. */
  readonly isForLlvm15: boolean;

  private readonly programAddressSpace: number;
  private readonly globals = new Map<Global, string>();
  private readonly localsByFunction = new Map<LlvmFunction, ReadonlyMap<Value, string>>();
  private readonly types = new Map<Type, string>();
  private readonly nodeNumbers = new Map<MetadataNode, number>();
  private readonly groupNumbers = new Map<AttributeSet, number>();

  constructor(module: LlvmModule) {
    this.isForLlvm15 = module.globals().some(({ type }) => type.pointee);
    this.programAddressSpace = parseDataLayout(module.dataLayout?.text ?? '').layout.specification.programAddressSpace;
    let nextNumber = 0;
    for (const global of module.globals())
      this.globals.set(global, `@${global.name === '' ? nextNumber++ : nameText(global.name)}`);
  }

  readonly type = (type: Type): string => {
    let text = this.types.get(type);
    if (text === undefined) {
      if (type.kind === 'struct' && type.name !== undefined) this.structs.push(type);
      this.types.set(type, (text = spellType(type, this.type)));
      checkOutputLength(text.length);
    }
    return text;
  };

  global(global: Global): string {
    return this.globals.get(global) ?? `@${nameText(global.name)}`;
  }

  localsOf(owner: LlvmFunction): ReadonlyMap<Value, string> {
    let locals = this.localsByFunction.get(owner);
    if (!locals) this.localsByFunction.set(owner, (locals = nameLocals(owner)));
    return locals;
  }

  local(value: Value): string {
    return this.locals.get(value) ?? '<badref>';
  }

  /** Of a function or a callee, with a space before it. Empty where it goes without saying. */
  codeAddressSpace(addressSpace: number): string {
    return addressSpace === 0 && this.programAddressSpace === 0 ? '' : ` addrspace(${addressSpace})`;
  }

  /** With a space before each. */
  attributes(set: AttributeSet): string {
    let text = '';
    for (const attribute of set) text += ` ${attributeText(attribute, false, this.type)}`;
    return text;
  }

  /** With a space before it. Empty for an empty set. */
  attributeGroup(set: AttributeSet): string {
    if (set.length === 0) return '';
    let number = this.groupNumbers.get(set);
    if (number === undefined) {
      const text = set.map((attribute) => attributeText(attribute, true, this.type)).join(' ');
      number = this.attributeGroups.get(text) ?? this.attributeGroups.size;
      this.attributeGroups.set(text, number);
      this.groupNumbers.set(set, number);
    }
    return ` #${number}`;
  }

  /** Numbers the node, and then depth first all that it leads to. Expressions are printed in place. */
  nodeNumber(root: MetadataNode): number {
    const known = this.nodeNumbers.get(root);
    if (known !== undefined) return known;
    const work = [root];
    for (let node = work.pop(); node; node = work.pop()) {
      if (node.kind === 'DIExpression' || this.nodeNumbers.has(node)) continue;
      this.nodeNumbers.set(node, this.nodes.push(node) - 1);
      const children: MetadataNode[] = [];
      forEachChildNode(node, (child) => children.push(child));
      for (const child of children.reverse()) work.push(child);
    }
    return this.nodeNumbers.get(root)!;
  }
}

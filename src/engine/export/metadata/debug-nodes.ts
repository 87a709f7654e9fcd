// From the `#llvm.di_*` attributes to LLVM's specialized nodes.
import { DIExpression, type DwarfOperation } from '../../dialects/llvm/metadata/debug-expression.ts';
import { EmissionKind, NameTableKind } from '../../dialects/llvm/metadata/debug-enums.ts';
import * as di from '../../dialects/llvm/metadata/debug-info.ts';
import type { Attribute, DialectAttr } from '../../ir/attributes/attributes.ts';
import { makeDebugExpression, makeDebugNode, makeTuple, metadataString } from '../../llvm-ir/model/metadata.ts';
import type { DebugExpression, MetadataNode } from '../../llvm-ir/model/metadata.ts';
import { DEBUG_FLAGS, OPERATIONS, SUBPROGRAM_FLAGS, TAGS } from '../../support/dwarf.ts';
import { NO_SPAN, type Span } from '../../support/span.ts';
import { trampoline, type Recursion } from '../../support/trampoline.ts';
import type { ParamsOf } from '../../syntax/declare/define-attribute.ts';
import { Refusal } from '../refusal.ts';

/** Yields an attribute to get its node. */
type Translation<Result = MetadataNode | undefined> = Generator<
  Attribute | undefined,
  Result,
  MetadataNode | undefined
>;

const DISTINCT_TAGS = ['class', 'enumeration', 'structure', 'union'].map((kind) =>
  TAGS.codes.get(`DW_TAG_${kind}_type`),
);
const IS_DEFINITION = SUBPROGRAM_FLAGS.codes.get('DISPFlagDefinition')!;
const VARIABLE_TAG = TAGS.codes.get('DW_TAG_variable');
const IS_STATIC_MEMBER = DEBUG_FLAGS.codes.get('DIFlagStaticMember')!;
const FRAGMENT = OPERATIONS.codes.get('DW_OP_LLVM_fragment');

/** LLVM allows one fragment, so a fragment of a fragment becomes one. */
export function debugExpression(operations: readonly DwarfOperation[]): DebugExpression {
  const merged: DwarfOperation[] = [];
  for (const operation of operations) {
    const last = merged.at(-1);
    const isFragment = (candidate: DwarfOperation): boolean =>
      candidate.opcode === FRAGMENT && candidate.operands.length === 2;
    if (last && isFragment(last) && isFragment(operation)) {
      merged[merged.length - 1] = { ...last, operands: [last.operands[0] + operation.operands[0], last.operands[1]] };
    } else merged.push(operation);
  }
  return makeDebugExpression(merged.flatMap(({ opcode, operands }) => [BigInt(opcode), ...operands]));
}

export class DebugNodes {
  private readonly didMakeUnit: (unit: MetadataNode) => void;
  /** By attribute, and those with an identity also by their `id`. */
  private readonly nodes = new Map<Attribute, MetadataNode | undefined>();
  /** The recursive nodes that are being made, by `recId`. */
  private readonly unfinished = new Map<Attribute, MetadataNode>();
  private span: Span = NO_SPAN;

  constructor(didMakeUnit: (unit: MetadataNode) => void) {
    this.didMakeUnit = didMakeUnit;
  }

  /** New nodes get `span`, that of the first operation to need them, which is where a fault in one shows. */
  nodeOf(attribute: Attribute, span: Span = this.span): MetadataNode | undefined {
    this.span = span;
    return (
      this.nodes.get(attribute) ??
      trampoline<Attribute | undefined, MetadataNode | undefined>(attribute, (part) => this.translate(part))
    );
  }

  private *translate(attribute: Attribute | undefined): Recursion<Attribute | undefined, MetadataNode | undefined> {
    if (attribute?.kind !== 'dialect') return undefined;
    if (this.nodes.has(attribute)) return this.nodes.get(attribute);
    if (di.DICompositeType.is(attribute) || di.DISubprogram.is(attribute))
      return yield* this.translateRecursive(attribute);
    const node = di.DICompileUnit.is(attribute)
      ? yield* this.translateUnit(attribute.params)
      : ((yield* typeNode(attribute)) ?? (yield* scopeNode(attribute)) ?? (yield* entityNode(attribute)));
    if (node) node.span = this.span;
    this.nodes.set(attribute, node);
    return node;
  }

  /** The node exists before its fields do, so that they can refer to it. */
  private *translateRecursive(attribute: DialectAttr<CompositeType> | DialectAttr<Subprogram>): Translation {
    const { recId, isRecSelf } = attribute.params;
    const id = di.DISubprogram.match(attribute)?.id;
    const known = (recId && this.unfinished.get(recId)) ?? (id && this.nodes.get(id));
    if (known) return known;
    if (isRecSelf) throw new Refusal('a debug info node with isRecSelf is not inside the node with its recId');

    const node = makeDebugNode(di.DISubprogram.is(attribute) ? 'DISubprogram' : 'DICompositeType') as MetadataNode;
    if (recId) this.unfinished.set(recId, node);
    if (id) this.nodes.set(id, node);
    Object.assign(
      node,
      di.DISubprogram.is(attribute) ? yield* subprogram(attribute.params) : yield* compositeType(attribute.params),
    );
    node.span = this.span;
    if (recId) this.unfinished.delete(recId);
    this.nodes.set(attribute, node);
    return node;
  }

  private *translateUnit(unit: ParamsOf<typeof di.DICompileUnit>): Translation {
    const known = this.nodes.get(unit.id);
    if (known) return known;
    const fields = {
      language: unit.sourceLanguage,
      file: yield unit.file,
      producer: unit.producer ?? '',
      isOptimized: unit.isOptimized,
      splitDebugFilename: unit.splitDebugFilename ?? '',
      emissionKind: EmissionKind.numbers.get(unit.emissionKind),
      nameTableKind: NameTableKind.numbers.get(unit.nameTableKind),
    };
    const node = makeDebugNode('DICompileUnit', fields, true);
    this.didMakeUnit(node);
    this.nodes.set(unit.id, node);
    return node;
  }
}

type CompositeType = ParamsOf<typeof di.DICompositeType>;
type Subprogram = ParamsOf<typeof di.DISubprogram>;

function* tupleOf(attributes: readonly Attribute[]): Translation<MetadataNode> {
  const operands = [];
  for (const attribute of attributes) operands.push(yield attribute);
  return makeTuple(operands);
}

function* optionalTuple(attributes: readonly Attribute[]): Translation {
  return attributes.length === 0 ? undefined : yield* tupleOf(attributes);
}

function* compositeType(type: CompositeType): Translation {
  const fields = {
    tag: type.tag,
    name: type.name ?? '',
    file: yield type.file,
    line: type.line,
    scope: yield type.scope,
    baseType: yield type.baseType,
    size: type.sizeInBits,
    align: Number(type.alignInBits),
    flags: type.flags,
    elements: yield* optionalTuple(type.elements),
    dataLocation: yield type.dataLocation,
    associated: yield type.associated,
    allocated: yield type.allocated,
    rank: yield type.rank,
  };
  return makeDebugNode('DICompositeType', fields, DISTINCT_TAGS.includes(type.tag));
}

function* subprogram(routine: Subprogram): Translation {
  const fields = {
    name: routine.name ?? '',
    linkageName: routine.linkageName ?? '',
    scope: yield routine.scope,
    file: yield routine.file,
    line: routine.line,
    type: yield routine.type,
    scopeLine: routine.scopeLine,
    spFlags: routine.subprogramFlags,
    unit: yield routine.compileUnit,
    retainedNodes: yield* optionalTuple(routine.retainedNodes),
    annotations: yield* optionalTuple(routine.annotations),
  };
  return makeDebugNode('DISubprogram', fields, (routine.subprogramFlags & IS_DEFINITION) !== 0);
}

function* bound(attribute: Attribute | undefined): Translation<MetadataNode | bigint | undefined> {
  return attribute?.kind === 'integer' ? attribute.value : yield attribute;
}

function* typeNode(attribute: DialectAttr): Translation {
  if (di.DIBasicType.is(attribute)) {
    const { tag, name, sizeInBits: size, encoding } = attribute.params;
    return makeDebugNode('DIBasicType', { tag, name, size, encoding });
  }
  if (di.DIDerivedType.is(attribute)) {
    const type = attribute.params;
    return makeDebugNode('DIDerivedType', {
      tag: type.tag,
      name: type.name ?? '',
      baseType: yield type.baseType,
      size: type.sizeInBits,
      align: type.alignInBits,
      offset: type.offsetInBits,
      dwarfAddressSpace: type.dwarfAddressSpace,
      // MLIR has no flags here, and LLVM allows this tag only with that one.
      flags: type.tag === VARIABLE_TAG ? IS_STATIC_MEMBER : 0,
      extraData: yield type.extraData,
    });
  }
  if (di.DIStringType.is(attribute)) {
    const type = attribute.params;
    return makeDebugNode('DIStringType', {
      tag: type.tag,
      name: type.name,
      stringLength: yield type.stringLength,
      stringLengthExpression: yield type.stringLengthExp,
      stringLocationExpression: yield type.stringLocationExp,
      size: type.sizeInBits,
      align: type.alignInBits,
      encoding: type.encoding,
    });
  }
  if (di.DISubroutineType.is(attribute)) {
    const { callingConvention: cc, types } = attribute.params;
    return makeDebugNode('DISubroutineType', { cc, types: yield* tupleOf(types) });
  }
  if (di.DISubrange.is(attribute) || di.DIGenericSubrange.is(attribute)) {
    const { count, lowerBound, upperBound, stride } = attribute.params;
    const fields = {
      count: yield* bound(count),
      lowerBound: yield* bound(lowerBound),
      upperBound: yield* bound(upperBound),
      stride: yield* bound(stride),
    };
    return di.DISubrange.is(attribute)
      ? makeDebugNode('DISubrange', fields)
      : makeDebugNode('DIGenericSubrange', fields);
  }
  return undefined;
}

function* scopeNode(attribute: DialectAttr): Translation {
  if (di.DIFile.is(attribute)) {
    const { name: filename, directory } = attribute.params;
    return makeDebugNode('DIFile', { filename, directory });
  }
  if (di.DILexicalBlock.is(attribute)) {
    const { scope, file, line, column } = attribute.params;
    return makeDebugNode(
      'DILexicalBlock',
      { scope: yield scope, file: yield file, line, column: debugColumn(column) },
      true,
    );
  }
  if (di.DILexicalBlockFile.is(attribute)) {
    const { scope, file, discriminator } = attribute.params;
    return makeDebugNode('DILexicalBlockFile', { scope: yield scope, file: yield file, discriminator }, true);
  }
  if (di.DINamespace.is(attribute)) {
    const { name = '', scope, exportSymbols } = attribute.params;
    return makeDebugNode('DINamespace', { name, scope: yield scope, exportSymbols });
  }
  if (di.DIModule.is(attribute)) {
    const {
      file,
      scope,
      name = '',
      configMacros = '',
      includePath = '',
      apinotes = '',
      line,
      isDecl,
    } = attribute.params;
    return makeDebugNode('DIModule', {
      file: yield file,
      scope: yield scope,
      name,
      configMacros,
      includePath,
      apinotes,
      line,
      isDecl,
    });
  }
  if (di.DICommonBlock.is(attribute)) {
    const { scope, decl, name, file, line } = attribute.params;
    return makeDebugNode('DICommonBlock', {
      scope: yield scope,
      declaration: yield decl,
      name,
      file: yield file,
      line,
    });
  }
  return undefined;
}

function* entityNode(attribute: DialectAttr): Translation {
  if (DIExpression.is(attribute)) return debugExpression(attribute.params);
  if (di.DILocalVariable.is(attribute)) {
    const { scope, name = '', file, line, type, arg, flags, alignInBits: align } = attribute.params;
    return makeDebugNode('DILocalVariable', {
      scope: yield scope,
      name,
      file: yield file,
      line,
      type: yield type,
      arg,
      flags,
      align,
    });
  }
  if (di.DIGlobalVariable.is(attribute)) {
    const variable = attribute.params;
    const fields = {
      scope: yield variable.scope,
      name: variable.name ?? '',
      linkageName: variable.linkageName ?? '',
      file: yield variable.file,
      line: variable.line,
      type: yield variable.type,
      isLocal: variable.isLocalToUnit,
      isDefinition: variable.isDefined,
      align: variable.alignInBits,
    };
    return makeDebugNode('DIGlobalVariable', fields, true);
  }
  if (di.DIGlobalVariableExpression.is(attribute)) {
    const { var: variable, expr } = attribute.params;
    return makeDebugNode('DIGlobalVariableExpression', {
      var: yield variable,
      expr: debugExpression(expr?.params ?? []),
    });
  }
  if (di.DILabel.is(attribute)) {
    const { scope, name = '', file, line } = attribute.params;
    return makeDebugNode('DILabel', { scope: yield scope, name, file: yield file, line });
  }
  if (di.DIImportedEntity.is(attribute)) {
    const { tag, scope, entity, file, line, name = '', elements } = attribute.params;
    return makeDebugNode('DIImportedEntity', {
      tag,
      scope: yield scope,
      entity: yield entity,
      file: yield file,
      line,
      name,
      elements: yield* optionalTuple(elements),
    });
  }
  const annotation = di.DIAnnotation.match(attribute);
  return annotation && makeTuple([metadataString(annotation.name), metadataString(annotation.value)]);
}

/** LLVM has 16 bits for a column, and forgets one that needs more. */
export function debugColumn(column: number): number {
  return column > 0xffff ? 0 : column;
}

// Debug info nodes as `#llvm.di_*` attributes. The order in which a node asks for its parts decides where cycles are cut.
import { EmissionKind, NameTableKind, NodeFlags, SubprogramFlags } from '../../dialects/llvm/metadata/debug-enums.ts';
import { DIExpression, type DwarfOperation } from '../../dialects/llvm/metadata/debug-expression.ts';
import * as di from '../../dialects/llvm/metadata/debug-info.ts';
import type { Attribute, DialectAttr, DistinctAttr } from '../../ir/attributes/attributes.ts';
import { distinctAttr, integerAttr } from '../../ir/attributes/builtin-attributes.ts';
import type { Context } from '../../ir/context.ts';
import { I64 } from '../../ir/types/builtin-types.ts';
import { splitExpression } from '../../llvm-ir/model/debug-expressions.ts';
import type { DebugFields } from '../../llvm-ir/model/debug-fields.ts';
import {
  integerIn,
  isDebugNode,
  operandsOf,
  stringIn,
  type DebugNode,
  type DebugNodeOf,
  type Metadata,
} from '../../llvm-ir/model/metadata.ts';
import type { ByteString } from '../../support/byte-string.ts';
import { LANGUAGE_NAMES, LANGUAGES, OPERATIONS, TAGS } from '../../support/dwarf.ts';
import type { DroppedHints } from '../dropped-hints.ts';
import { lostDebugInfo } from '../fates/debug-info.ts';
import { CyclicTranslation, type Steps } from './cyclic-translation.ts';

type NodeSteps<Result = DialectAttr | undefined> = Steps<Metadata, DialectAttr, Result>;
type Bound = bigint | Metadata | undefined;
type File = ReturnType<typeof di.DIFile.create>;
type Expression = DialectAttr<readonly DwarfOperation[]>;

const ARRAY_TYPE = TAGS.codes.get('DW_TAG_array_type');
const SIGNED_CONSTANT = OPERATIONS.codes.get('DW_OP_consts')!;

export class DebugNodes {
  private readonly context: Context;
  private readonly dropped: DroppedHints;
  private readonly identities = new Map<Metadata, DistinctAttr>();
  private readonly recursionIds = new Map<Metadata, DistinctAttr>();
  /** Nearly every node names one of a few files and expressions. */
  private readonly files = new Map<Metadata, File>();
  private readonly expressions = new Map<Bound, Expression>();
  private readonly translation = new CyclicTranslation<Metadata, DialectAttr>({
    translate: (node) => this.translate(node),
    stubFor: (node) => this.withRecursionId(node, { isRecSelf: true }),
    bindStubs: (node, { params }) => this.withRecursionId(node, params as object)!,
  });

  constructor(context: Context, dropped: DroppedHints) {
    this.context = context;
    this.dropped = dropped;
  }

  /** Nothing where MLIR cannot hold the node, or something that it cannot do without. */
  attributeOf(node: Metadata | undefined): DialectAttr | undefined {
    return this.translation.valueOf(node);
  }

  expression(node: Bound): Expression | undefined {
    if (typeof node !== 'object' || node.kind !== 'DIExpression') return undefined;
    const steps = this.expressions.has(node) ? undefined : splitExpression(node.elements);
    const operations = steps?.map(({ name, operands }) => ({ opcode: OPERATIONS.codes.get(name)!, operands }));
    if (operations) this.expressions.set(node, DIExpression.create(this.context, operations));
    return this.expressions.get(node);
  }

  private withRecursionId(node: Metadata, params: object): DialectAttr | undefined {
    if (node.kind !== 'DICompositeType' && node.kind !== 'DISubprogram') return undefined;
    const definition = node.kind === 'DISubprogram' ? di.DISubprogram : di.DICompositeType;
    return definition.create(this.context, { ...params, recId: distinctFor(this.recursionIds, node) });
  }

  private file(node: Metadata | undefined): File | undefined {
    if (node?.kind !== 'DIFile') return undefined;
    if (!this.files.has(node)) {
      this.noteLosses(node);
      this.files.set(
        node,
        di.DIFile.create(this.context, { name: node.fields.filename, directory: node.fields.directory }),
      );
    }
    return this.files.get(node);
  }

  private requiredFile(node: Metadata | undefined): File {
    return this.file(node) ?? di.DIFile.create(this.context, { name: '', directory: '' });
  }

  noteLosses(node: DebugNode): void {
    const lost = lostDebugInfo(node);
    if (lost) this.dropped.add(lost, node.span);
  }

  private *translate(node: Metadata): NodeSteps {
    if (!isDebugNode(node)) return undefined;
    this.noteLosses(node);
    const { context } = this;
    switch (node.kind) {
      case 'DIFile':
        return this.file(node);
      case 'DICompileUnit':
        return this.compileUnit(node);
      case 'DIBasicType':
      case 'DIFixedPointType': {
        const { tag, name, size, encoding } = node.fields;
        return di.DIBasicType.create(context, { tag, name, sizeInBits: bitsIn(size), encoding });
      }
      case 'DICompositeType':
        return yield* this.compositeType(node.fields);
      case 'DIDerivedType':
        return yield* this.derivedType(node.fields);
      case 'DIStringType':
        return yield* this.stringType(node.fields);
      case 'DISubroutineType':
        return yield* this.subroutineType(node.fields);
      case 'DISubrange':
      case 'DIGenericSubrange':
        return yield* this.subrange(node);
      case 'DISubprogram':
        return yield* this.subprogram(node);
      case 'DIGlobalVariable':
        return yield* this.globalVariable(node.fields);
      case 'DIGlobalVariableExpression': {
        const variable = yield node.fields.var;
        if (!di.DIGlobalVariable.is(variable)) return undefined;
        return di.DIGlobalVariableExpression.create(context, {
          var: variable,
          expr: this.expression(node.fields.expr),
        });
      }
      case 'DINamespace': {
        const { name, scope, exportSymbols } = node.fields;
        return di.DINamespace.create(context, { name: nonEmpty(name), scope: scopeIn(yield scope), exportSymbols });
      }
      case 'DIModule':
        return yield* this.sourceModule(node.fields);
      case 'DIImportedEntity':
        return yield* this.importedEntity(node.fields);
      case 'DILexicalBlock':
      case 'DILexicalBlockFile':
      case 'DILocalVariable':
      case 'DILabel':
      case 'DICommonBlock':
        return yield* this.scoped(node);
      default:
        return undefined;
    }
  }

  private compileUnit(node: DebugNodeOf<'DICompileUnit'>): DialectAttr {
    const { fields } = node;
    return di.DICompileUnit.create(this.context, {
      id: distinctFor(this.identities, node),
      sourceLanguage: fields.language ?? languageNamed(fields.sourceLanguageName),
      file: this.requiredFile(fields.file),
      producer: nonEmpty(fields.producer),
      isOptimized: fields.isOptimized,
      emissionKind: EmissionKind.byNumber.get(fields.emissionKind)!,
      nameTableKind: NameTableKind.byNumber.get(fields.nameTableKind),
      splitDebugFilename: nonEmpty(fields.splitDebugFilename),
    });
  }

  private *compositeType(fields: DebugFields<'DICompositeType'>): NodeSteps {
    const elements = yield* allOrNone(fields.elements);
    const baseType = yield fields.baseType;
    if (fields.tag === ARRAY_TYPE && !baseType) return undefined;
    return di.DICompositeType.create(this.context, {
      tag: fields.tag,
      name: nonEmpty(fields.name),
      file: this.file(fields.file),
      line: fields.line,
      scope: scopeIn(yield fields.scope),
      baseType,
      flags: knownFlags(fields.flags),
      sizeInBits: bitsIn(fields.size),
      alignInBits: BigInt(fields.align),
      dataLocation: this.expression(fields.dataLocation),
      rank: this.expression(fields.rank),
      allocated: this.expression(fields.allocated),
      associated: this.expression(fields.associated),
      elements,
    });
  }

  private *derivedType(fields: DebugFields<'DIDerivedType'>): NodeSteps {
    const baseType = yield fields.baseType;
    if (fields.baseType && !baseType) return undefined;
    return di.DIDerivedType.create(this.context, {
      tag: fields.tag,
      name: nonEmpty(fields.name),
      baseType,
      sizeInBits: bitsIn(fields.size),
      alignInBits: fields.align,
      offsetInBits: bitsIn(fields.offset),
      dwarfAddressSpace: fields.dwarfAddressSpace,
      extraData: yield fields.extraData,
    });
  }

  private *stringType(fields: DebugFields<'DIStringType'>): NodeSteps {
    return di.DIStringType.create(this.context, {
      tag: fields.tag,
      name: fields.name,
      sizeInBits: bitsIn(fields.size),
      alignInBits: fields.align,
      stringLength: yield fields.stringLength,
      stringLengthExp: this.expression(fields.stringLengthExpression),
      stringLocationExp: this.expression(fields.stringLocationExpression),
      encoding: fields.encoding,
    });
  }

  private *subroutineType(fields: DebugFields<'DISubroutineType'>): NodeSteps {
    const types: (DialectAttr | undefined)[] = [];
    for (const type of operandsOf(fields.types))
      types.push(type ? yield type : di.DINullType.create(this.context, undefined));
    if (!types.every((type) => type !== undefined)) return undefined;
    return di.DISubroutineType.create(this.context, { callingConvention: fields.cc, types });
  }

  private *subrange({ kind, fields }: DebugNodeOf<'DISubrange' | 'DIGenericSubrange'>): NodeSteps {
    const isGeneric = kind === 'DIGenericSubrange';
    const count = yield* this.bound(fields.count, isGeneric);
    const upperBound = yield* this.bound(fields.upperBound, isGeneric);
    if (!count && !upperBound) return undefined;
    const lowerBound = yield* this.bound(fields.lowerBound, isGeneric);
    const stride = yield* this.bound(fields.stride, isGeneric);
    if (!isGeneric) return di.DISubrange.create(this.context, { count, lowerBound, upperBound, stride });
    return lowerBound && stride && di.DIGenericSubrange.create(this.context, { count, lowerBound, upperBound, stride });
  }

  private *bound(bound: Bound, isGeneric: boolean): NodeSteps<Attribute | undefined> {
    const number = typeof bound === 'bigint' ? bound : integerIn(bound);
    if (number === undefined) return this.expression(bound) ?? (yield bound as Metadata | undefined);
    if (!isGeneric) return integerAttr(this.context, I64, number);
    return DIExpression.create(this.context, [{ opcode: SIGNED_CONSTANT, operands: [BigInt.asUintN(64, number)] }]);
  }

  private *subprogram(node: DebugNodeOf<'DISubprogram'>): NodeSteps {
    const { fields } = node;
    const scope = yield fields.scope;
    if (fields.scope && !scope) return undefined;
    const type = yield fields.type;
    if (fields.type && !type) return undefined;
    const retainedNodes = yield* allOrNone(fields.retainedNodes);
    const unit = yield fields.unit;
    return di.DISubprogram.create(this.context, {
      id: node.isDistinct ? distinctFor(this.identities, node) : undefined,
      compileUnit: di.DICompileUnit.is(unit) ? unit : undefined,
      scope: scopeIn(scope),
      name: nonEmpty(fields.name),
      linkageName: nonEmpty(fields.linkageName),
      file: this.file(fields.file),
      line: fields.line,
      scopeLine: fields.scopeLine,
      subprogramFlags: fields.spFlags & SubprogramFlags.mask,
      type: di.DISubroutineType.is(type) ? type : undefined,
      retainedNodes,
      annotations: operandsOf(fields.annotations).flatMap((pair) => {
        const [name, value, ...rest] = operandsOf(pair).map(stringIn);
        const isPair = name !== undefined && value !== undefined && rest.length === 0;
        return isPair ? di.DIAnnotation.create(this.context, { name, value }) : [];
      }),
    });
  }

  private *globalVariable(fields: DebugFields<'DIGlobalVariable'>): NodeSteps {
    const scope = scopeIn(yield fields.scope);
    const type = yield fields.type;
    if (!type) return undefined;
    return di.DIGlobalVariable.create(this.context, {
      scope,
      name: nonEmpty(fields.name),
      // Upstream's importer gives the name, not the linkage name.
      linkageName: fields.linkageName === '' ? undefined : fields.name,
      file: this.requiredFile(fields.file),
      line: fields.line,
      type,
      isLocalToUnit: fields.isLocal,
      isDefined: fields.isDefinition,
      alignInBits: fields.align,
    });
  }

  private *sourceModule(fields: DebugFields<'DIModule'>): NodeSteps {
    return di.DIModule.create(this.context, {
      file: this.file(fields.file),
      scope: scopeIn(yield fields.scope),
      name: nonEmpty(fields.name),
      configMacros: nonEmpty(fields.configMacros),
      includePath: nonEmpty(fields.includePath),
      apinotes: nonEmpty(fields.apinotes),
      line: fields.line,
      isDecl: fields.isDecl,
    });
  }

  private *importedEntity(fields: DebugFields<'DIImportedEntity'>): NodeSteps {
    const elements = yield* allOrNone(fields.elements);
    const scope = scopeIn(yield fields.scope);
    const entity = yield fields.entity;
    if (!scope || !entity) return undefined;
    const { tag, line } = fields;
    const file = this.file(fields.file);
    return di.DIImportedEntity.create(this.context, {
      tag,
      scope,
      entity,
      file,
      line,
      name: nonEmpty(fields.name),
      elements,
    });
  }

  /** The nodes that cannot do without their scope. */
  private *scoped(
    node: Extract<
      DebugNode,
      { kind: 'DILexicalBlock' | 'DILexicalBlockFile' | 'DILocalVariable' | 'DILabel' | 'DICommonBlock' }
    >,
  ): NodeSteps {
    const { context } = this;
    const scope = scopeIn(yield node.fields.scope);
    if (!scope) return undefined;
    const file = this.file(node.fields.file);
    if (node.kind === 'DILexicalBlockFile')
      return di.DILexicalBlockFile.create(context, { scope, file, discriminator: node.fields.discriminator });
    const { line } = node.fields;
    switch (node.kind) {
      case 'DILexicalBlock':
        return di.DILexicalBlock.create(context, { scope, file, line, column: node.fields.column });
      case 'DILabel':
        return di.DILabel.create(context, { scope, name: nonEmpty(node.fields.name), file, line });
      case 'DICommonBlock': {
        const declaration = yield node.fields.declaration;
        const decl = di.DIGlobalVariable.is(declaration) ? declaration : undefined;
        return di.DICommonBlock.create(context, { scope, decl, name: node.fields.name, file, line });
      }
      case 'DILocalVariable': {
        const { name, arg, align, flags } = node.fields;
        const type = yield node.fields.type;
        return di.DILocalVariable.create(context, {
          scope,
          name: nonEmpty(name),
          file,
          line,
          arg,
          alignInBits: align,
          type,
          flags: knownFlags(flags),
        });
      }
    }
  }
}

function distinctFor(table: Map<Metadata, DistinctAttr>, node: Metadata): DistinctAttr {
  if (!table.has(node)) table.set(node, distinctAttr());
  return table.get(node)!;
}

function nonEmpty(text: ByteString): ByteString | undefined {
  return text === '' ? undefined : text;
}

/** A list with a gap would mislead a debugger, so one node that has no attribute empties it. */
function* allOrNone(list: Metadata | undefined): NodeSteps<DialectAttr[]> {
  const attributes: (DialectAttr | undefined)[] = [];
  for (const node of operandsOf(list)) attributes.push(yield node);
  return attributes.every((attribute) => attribute !== undefined) ? attributes : [];
}

function scopeIn(attribute: DialectAttr | undefined): DialectAttr | undefined {
  return attribute && di.DEBUG_SCOPES.includes(attribute.definition) ? attribute : undefined;
}

/** Zero where it is computed at run time. */
function bitsIn(extent: Bound): bigint {
  return typeof extent === 'bigint' ? extent : BigInt.asUintN(64, integerIn(extent) ?? 0n);
}

function knownFlags(flags: number): number {
  return (flags & ~NodeFlags.mask) === 0 ? flags : 0;
}

/** DWARF 6 names a language apart from its version. MLIR knows only the older codes. */
function languageNamed(code: number | undefined): number {
  const name = LANGUAGE_NAMES.names.get(code ?? 0)?.replace(LANGUAGE_NAMES.prefix, LANGUAGES.prefix);
  return LANGUAGES.codes.get(name ?? '') ?? LANGUAGES.codes.get('DW_LANG_C')!;
}

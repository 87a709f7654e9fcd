// How much of each debug info node MLIR has a place for. The rest is dropped.
import {
  DEBUG_NODE_FIELDS,
  type DebugFields,
  type DebugNodeKind,
  type FieldRule,
} from '../../llvm-ir/model/debug-fields.ts';
import type { DebugNode } from '../../llvm-ir/model/metadata.ts';

/** Nothing where the whole node is dropped. */
type ImportedFields = { readonly [Kind in DebugNodeKind]: readonly (keyof DebugFields<Kind>)[] | undefined };

const BOUNDS = ['count', 'lowerBound', 'upperBound', 'stride'] as const;
const PLACE = ['scope', 'file', 'line'] as const;

// prettier-ignore
const IMPORTED_FIELDS: ImportedFields = {
  DILocation: ['line', 'column', 'scope', 'inlinedAt'],
  DIFile: ['filename', 'directory'],
  DICompileUnit: ['language', 'sourceLanguageName', 'file', 'producer', 'isOptimized', 'emissionKind', 'nameTableKind',
    'splitDebugFilename', 'globals'],
  DIBasicType: ['tag', 'name', 'size', 'encoding'],
  DIFixedPointType: ['tag', 'name', 'size', 'encoding'],
  DIStringType: ['tag', 'name', 'stringLength', 'stringLengthExpression', 'stringLocationExpression', 'size', 'align',
    'encoding'],
  DIDerivedType: ['tag', 'name', 'baseType', 'size', 'align', 'offset', 'extraData', 'dwarfAddressSpace'],
  DICompositeType: ['tag', 'name', ...PLACE, 'baseType', 'size', 'align', 'flags', 'elements', 'dataLocation',
    'associated', 'allocated', 'rank'],
  DISubroutineType: ['cc', 'types'],
  DISubrange: BOUNDS,
  DIGenericSubrange: BOUNDS,
  DISubprogram: ['name', 'linkageName', ...PLACE, 'type', 'scopeLine', 'spFlags', 'unit', 'retainedNodes', 'annotations'],
  DILexicalBlock: [...PLACE, 'column'],
  DILexicalBlockFile: ['scope', 'file', 'discriminator'],
  DICommonBlock: [...PLACE, 'declaration', 'name'],
  DINamespace: ['name', 'scope', 'exportSymbols'],
  DIModule: [...PLACE, 'name', 'configMacros', 'includePath', 'apinotes', 'isDecl'],
  DIGlobalVariable: ['name', ...PLACE, 'type', 'isLocal', 'isDefinition', 'align'],
  DIGlobalVariableExpression: ['var', 'expr'],
  DILocalVariable: ['name', 'arg', ...PLACE, 'type', 'flags', 'align'],
  DILabel: [...PLACE, 'name'],
  DIImportedEntity: ['tag', 'name', ...PLACE, 'entity', 'elements'],
  DIAssignID: undefined,
  DIEnumerator: undefined,
  DIMacro: undefined,
  DIMacroFile: undefined,
  DIObjCProperty: undefined,
  DISubrangeType: undefined,
  DITemplateTypeParameter: undefined,
  DITemplateValueParameter: undefined,
  GenericDINode: undefined,
};

export interface DebugLoss {
  /** Nothing where the whole node is dropped. */
  readonly fields: readonly (readonly [name: string, rule: FieldRule])[] | undefined;
  readonly subject: string;
}

export const DEBUG_LOSSES: ReadonlyMap<string, DebugLoss> = new Map(
  Object.entries<Record<string, FieldRule>>(DEBUG_NODE_FIELDS).map(([kind, rules]) => {
    const imported: readonly string[] | undefined = IMPORTED_FIELDS[kind as DebugNodeKind];
    const fields = imported && Object.entries(rules).filter(([name]) => !imported.includes(name));
    return [kind, { fields, subject: `${fields ? 'part of ' : ''}the debug info in '!${kind}'` }];
  }),
);

/** What to call the loss, if the node holds something that is dropped. */
export function lostDebugInfo(node: DebugNode): string | undefined {
  const { fields, subject } = DEBUG_LOSSES.get(node.kind)!;
  const values: Record<string, unknown> = node.fields;
  return !fields || fields.some(([name, rule]) => values[name] !== rule.initial) ? subject : undefined;
}

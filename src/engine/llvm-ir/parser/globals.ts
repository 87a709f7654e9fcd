// Variables, aliases, ifuncs and comdats, and the keywords that functions share with them.
import type { Type } from '../../ir/types/types.ts';
import type { Span } from '../../support/span.ts';
import type { Attachment } from '../model/metadata.ts';
import {
  CODE_MODELS,
  COMDAT_SELECTIONS,
  hasLocalLinkage,
  isImplicitlyDsoLocal,
  LINKAGES,
  makeIndirectSymbol,
  makeVariable,
  SANITIZER_KEYWORDS,
  type Global,
  type GlobalBase,
  type GlobalVariable,
  type Linkage,
  type ThreadLocalModel,
} from '../model/module.ts';
import { parseAlignmentValue, parseFunctionAttributes, resolveAttributes } from './attributes.ts';
import { atConstantExpression, parseConstantExpression } from './constant-expressions.ts';
import { Token, type Identifier } from './lexer.ts';
import { parseAttachment, sortAttachments } from './metadata.ts';
import { checkPointee } from './operations.ts';
import { identifierText } from './identifier-text.ts';
import type { Parser } from './parser.ts';
import { checkTypeIn, parseAddressSpace, parseType, pointerTo } from './types.ts';
import { parseConstant, parseTypedConstant } from './values.ts';

export type Linking = Pick<GlobalBase, 'linkage' | 'visibility' | 'dllStorage' | 'isDsoLocal'>;
type Qualifiers = Linking & Pick<GlobalBase, 'threadLocal' | 'unnamedAddress'>;

const UNNAMED_ADDRESSES = ['unnamed_addr', 'local_unnamed_addr'] as const;
const NO_ALIAS_LINKAGES: readonly Linkage[] = ['appending', 'extern_weak', 'common'];
const VARIABLE_PROPERTIES = ['section', 'partition', 'align', 'code_model', 'comdat', ...SANITIZER_KEYWORDS];

export function parseLinking(parser: Parser): Linking {
  const { start } = parser;
  const linkage = parser.acceptOneOf(LINKAGES) ?? 'external';
  const isDsoLocal = parser.acceptOneOf(['dso_local', 'dso_preemptable']) === 'dso_local';
  const visibility = parser.acceptOneOf(['default', 'hidden', 'protected']) ?? 'default';
  const dllStorage = parser.acceptOneOf(['dllimport', 'dllexport']);
  const refuse = (message: string): void => parser.complain('invalid-linkage', parser.spanFrom(start), message);
  if (isDsoLocal && dllStorage === 'dllimport') refuse('dso_location and DLL-StorageClass mismatch');
  if (hasLocalLinkage({ linkage })) {
    if (visibility !== 'default') refuse('symbol with local linkage must have default visibility');
    if (dllStorage) refuse('symbol with local linkage cannot have a DLL storage class');
  }
  return { linkage, visibility, dllStorage, isDsoLocal: isDsoLocal || isImplicitlyDsoLocal({ linkage, visibility }) };
}

export function parseUnnamedAddress(parser: Parser): GlobalBase['unnamedAddress'] {
  return parser.acceptOneOf(UNNAMED_ADDRESSES);
}

function parseThreadLocal(parser: Parser): ThreadLocalModel | undefined {
  if (!parser.accept('thread_local')) return undefined;
  if (!parser.at('(')) return 'generaldynamic';
  const models = ['localdynamic', 'initialexec', 'localexec'] as const;
  return parser.parenthesized(() => parser.expectOneOf(models, 'expected localdynamic, initialexec or localexec'));
}

/** `comdat` or `comdat($name)`, if that is next. */
export function parseComdatUse(parser: Parser, owner: Identifier): GlobalBase['comdat'] {
  const keywordSpan = parser.span();
  if (!parser.accept('comdat')) return undefined;
  if (!parser.at('(')) {
    if (typeof owner === 'number' || owner === '') parser.fail('syntax', keywordSpan, 'comdat cannot be unnamed');
    return parser.symbols.comdat(owner, keywordSpan).target;
  }
  return parser.parenthesized(() => {
    if (!parser.at(Token.Comdat)) parser.unexpected('expected comdat variable');
    const { target } = parser.symbols.comdat(parser.name, parser.span());
    parser.mentions?.push({ kind: 'comdat', span: parser.span(), role: 'use', target });
    parser.next();
    return target;
  });
}

/** `$name = comdat any` */
export function parseComdatDefinition(parser: Parser): void {
  const { name } = parser;
  const span = parser.span();
  const entry = parser.symbols.comdat(name, span);
  const comdat = entry.target;
  parser.symbols.define(entry, span, `redefinition of comdat '${identifierText('$', name)}'`);
  parser.mentions?.push({ kind: 'comdat', span, role: 'definition', target: comdat });
  parser.next();
  parser.expect('=');
  parser.expect('comdat');
  comdat.selection = parser.expectOneOf(COMDAT_SELECTIONS, 'unknown selection kind');
  comdat.span = parser.spanFrom(span.start);
  parser.module.comdats.set(name, comdat);
}

/** `@name = …` */
export function parseGlobalDefinition(parser: Parser): void {
  const { identifier } = parser;
  const nameSpan = parser.span();
  parser.next();
  parser.expect('=', 'in global variable');
  const isDeclared = parser.at('external') || parser.at('extern_weak');
  const qualifiers = {
    ...parseLinking(parser),
    threadLocal: parseThreadLocal(parser),
    unnamedAddress: parseUnnamedAddress(parser),
  };
  const kind = parser.acceptOneOf(['alias', 'ifunc']);
  const global = kind
    ? parseIndirectSymbol(parser, kind, identifier, nameSpan, qualifiers)
    : parseVariable(parser, identifier, nameSpan, isDeclared);
  Object.assign(global, qualifiers).span = parser.spanFrom(nameSpan.start);
}

function parseVariableType(parser: Parser): Type {
  const { start } = parser;
  const type = parseType(parser);
  const span = parser.spanFrom(start);
  if (type.kind === 'llvm-function' || type.kind === 'x86_amx')
    parser.fail('invalid-type', span, 'invalid type for global variable');
  return checkTypeIn(parser, 'pointee', type, span);
}

function parseVariable(parser: Parser, identifier: Identifier, nameSpan: Span, isDeclared: boolean): Global {
  const addressSpace = parseAddressSpace(parser);
  const isExternallyInitialized = parser.accept('externally_initialized');
  if (!parser.at('global') && !parser.at('constant')) {
    parser.unexpected(
      "expected 'global' or 'constant'",
      parser.suggestWord(['global', 'constant', 'alias', ...LINKAGES, ...UNNAMED_ADDRESSES]),
    );
  }
  const isConstant = parser.take() === 'constant';
  const type = parseVariableType(parser);
  const variable = makeVariable(
    parser.symbols.defineGlobal(identifier, nameSpan, pointerTo(parser, type, addressSpace), 'global'),
    type,
  );
  parser.module.variables.push(variable);
  variable.isConstant = isConstant;
  variable.isExternallyInitialized = isExternallyInitialized;
  if (!isDeclared) variable.initializer = parseConstant(parser, type);

  const attachments: Attachment[] = [];
  while (parser.accept(',')) {
    if (parser.at(Token.MetadataName)) attachments.push(parseAttachment(parser));
    else parseVariableProperty(parser, variable, identifier);
  }
  variable.attachments = sortAttachments(parser, attachments);
  resolveAttributes(parser, parseFunctionAttributes(parser), (set) => (variable.attributes = set));
  return variable;
}

function parseVariableProperty(parser: Parser, variable: GlobalVariable, identifier: Identifier): void {
  if (parser.at('comdat')) {
    variable.comdat = parseComdatUse(parser, identifier);
    return;
  }
  const property = parser.expectOneOf(VARIABLE_PROPERTIES, 'unknown global variable property!');
  if (property === 'section' || property === 'partition') {
    variable[property] = parser.string(`expected ${property} string`);
  } else if (property === 'align') {
    variable.alignment = parseAlignmentValue(parser);
  } else if (property === 'code_model') {
    variable.codeModel =
      CODE_MODELS.find((model) => model === parser.name) ?? parser.unexpected('expected global code model string');
    parser.string('expected global code model string');
  } else {
    variable.sanitizers = SANITIZER_KEYWORDS.filter((word) => word === property || variable.sanitizers.includes(word));
  }
}

function parseIndirectSymbol(
  parser: Parser,
  kind: 'alias' | 'ifunc',
  identifier: Identifier,
  nameSpan: Span,
  { linkage }: Qualifiers,
): Global {
  if (kind === 'alias' && NO_ALIAS_LINKAGES.includes(linkage))
    parser.complain('invalid-linkage', nameSpan, 'invalid linkage type for alias');
  const valueType = parseType(parser);
  parser.expect(',', "after alias or ifunc's type");
  const { start } = parser;
  const target = atConstantExpression(parser)
    ? parseConstantExpression(parser, parseTypedConstant)
    : parseTypedConstant(parser);
  const targetSpan = parser.spanFrom(start);
  if (target.type.kind !== 'pointer')
    parser.refuseType(targetSpan, 'An alias or ifunc must have pointer type', target.type);
  if (kind === 'alias') checkPointee(parser, target.type, valueType, () => targetSpan, 0);

  const base = parser.symbols.defineGlobal(
    identifier,
    nameSpan,
    pointerTo(parser, valueType, target.type.addressSpace),
    'global',
  );
  if (kind === 'alias') parser.module.aliases.push(makeIndirectSymbol(base, kind, valueType, target));
  else parser.module.ifuncs.push(makeIndirectSymbol(base, kind, valueType, target));
  const attachments: Attachment[] = [];
  while (parser.accept(',')) {
    if (parser.accept('partition')) base.partition = parser.string('expected partition string');
    else if (kind === 'ifunc' && parser.at(Token.MetadataName)) attachments.push(parseAttachment(parser));
    else parser.unexpected('unknown alias or ifunc property!');
  }
  base.attachments = sortAttachments(parser, attachments);
  return base;
}

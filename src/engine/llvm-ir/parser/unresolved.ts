// What can be judged only once the whole text is read: names that were never defined, and types that contain themselves.
import { I8 } from '../../ir/types/builtin-types.ts';
import { partsOf } from '../../ir/types/queries.ts';
import type { Type } from '../../ir/types/types.ts';
import { lineInsertionFix, type Fix } from '../../support/diagnostics.ts';
import { calleeOf, type CallInstruction, type Instruction } from '../model/instructions.ts';
import type { Global, LlvmModule } from '../model/module.ts';
import type { Value } from '../model/values.ts';
import { declarationText, llvmTypeText, quotedType } from '../type-text.ts';
import { declareUsedIntrinsic } from '../upgrade/implicit-declarations.ts';
import { IntrinsicDeclarations } from '../upgrade/intrinsic-declarations.ts';
import type { Identifier } from './lexer.ts';
import type { Entry } from './module-scope.ts';
import { identifierText } from './identifier-text.ts';
import type { Parser } from './parser.ts';
import { checkUseListOrders } from './use-lists.ts';

export function resolveNames(parser: Parser): void {
  const { types, comdats, metadata, finishers } = parser.symbols;
  for (const [identifier, { span }] of types.undefinedEntries()) {
    const message = `use of undefined type ${typeof identifier === 'string' ? 'named ' : ''}'${identifierText('%', identifier)}'`;
    parser.report(
      'undefined-type',
      span,
      message,
      parser.suggestIdentifier(span, '%', identifier, () => types.definedKeys()),
    );
  }
  for (const [name, { span }] of comdats.undefinedEntries()) {
    const comdat = identifierText('$', name);
    const fixes = [appendLine(parser, `${comdat} = comdat any`, `Define '${comdat}'`)];
    parser.report('undefined-comdat', span, `use of undefined comdat '${comdat}'`, { fixes });
  }
  for (const [number, { span }] of metadata.undefinedEntries()) {
    parser.report('undefined-metadata', span, `use of undefined metadata '!${number}'`);
  }
  refuseRecursiveStructs(parser);
  for (const finish of finishers) finish();
  checkUseListOrders(parser);
  resolveGlobals(parser);
}

function appendLine({ text }: Parser, line: string, title: string): Fix {
  return lineInsertionFix(text, text.trimEnd().length, line, title);
}

function resolveGlobals(parser: Parser): void {
  const { globals, excused, forwardCalls } = parser.symbols;
  const missing = globals.undefinedEntries().filter(([identifier]) => !excused.has(identifier));
  const callsOf = new Map<Value, CallInstruction[]>(missing.map(([, { target }]) => [target, []]));
  for (const call of missing.length > 0 ? forwardCalls : []) callsOf.get(calleeOf(call))?.push(call);
  // LLVM declares intrinsics in the order of their names.
  missing.sort(([left], [right]) => (String(left) < String(right) ? -1 : 1));
  const declarations = new IntrinsicDeclarations(parser.module, parser.version);
  let accessed: Map<Value, Type> | undefined;
  for (const [identifier, entry] of missing) {
    const calls = callsOf.get(entry.target)!;
    if (!entry.target.name.startsWith('llvm.')) {
      refuseUndefinedGlobal(
        parser,
        identifier,
        entry,
        calls.at(0)?.details.functionType ?? (accessed ??= accessedTypes(parser.module)).get(entry.target),
      );
    } else if (calls.length < entry.uses && parser.damaged.size === 0) {
      parser.report('invalid-intrinsic', entry.span, 'intrinsic can only be used as callee');
    } else if (!declareUsedIntrinsic(declarations, entry.target.name, calls, parser.diagnostics)) {
      parser.taint();
    }
  }
}

/** `accessed` is the type as which the text calls, loads, stores or indexes it. */
function refuseUndefinedGlobal(parser: Parser, identifier: Identifier, entry: Entry<Global>, accessed?: Type): void {
  const { globals } = parser.symbols;
  const name = identifierText('@', identifier);
  const { pointee, addressSpace } = entry.target.type;
  const type = pointee ?? accessed;
  const fits = ({ target }: Entry<Global>): boolean =>
    target.type === entry.target.type && (!type || target.valueType === type);
  const { notes, fixes = [] } = parser.suggestIdentifier(entry.span, '@', identifier, () =>
    globals.definedKeys().filter((key) => fits(globals.get(key)!)),
  );
  const space = addressSpace === 0 ? '' : ` addrspace(${addressSpace})`;
  const declaration =
    type?.kind === 'llvm-function'
      ? declarationText(name, type) + space
      : `${name} = external${space} global ${llvmTypeText(type ?? I8)}`;
  parser.report('undefined-global', entry.span, `use of undefined value '${name}'`, {
    notes,
    fixes: [appendLine(parser, declaration, `Declare '${name}'`), ...fixes],
  });
}

/** An opaque pointer does not tell what a global holds, but the first access to it does. */
function accessedTypes({ functions }: LlvmModule): Map<Value, Type> {
  const types = new Map<Value, Type>();
  for (const instruction of functions.flatMap(({ blocks }) => blocks.flatMap((block) => block.instructions))) {
    const [address, type] = accessOf(instruction) ?? [];
    if (address && type && !types.has(address)) types.set(address, type);
  }
  return types;
}

function accessOf(instruction: Instruction): [address: Value, type: Type] | undefined {
  const [first, second] = instruction.operands;
  switch (instruction.opcode) {
    case 'load':
      return [first, instruction.type];
    case 'store':
      return [second, first.type];
    case 'atomicrmw':
    case 'cmpxchg':
      return [first, second.type];
    case 'getelementptr':
      // With one index it only steps over whole elements, of which there may be any number.
      return instruction.operands.length > 2 ? [first, instruction.details.sourceType] : undefined;
    default:
      return undefined;
  }
}

function refuseRecursiveStructs(parser: Parser): void {
  const { entries } = parser.symbols.types;
  const spans = new Map(entries.map(({ target, span }) => [target, span]));
  const isOpen = new Map<Type, boolean>();
  const work = entries.map(({ target }) => ({ type: target, isLeaving: false })).reverse();
  for (let item = work.pop(); item; item = work.pop()) {
    const { type, isLeaving } = item;
    if (isLeaving) {
      isOpen.set(type, false);
    } else if (isOpen.get(type)) {
      parser.report(
        'invalid-type',
        spans.get(type) ?? entries[0].span,
        `identified structure type ${quotedType(type)} is recursive`,
        {
          notes: [{ message: 'it would be infinitely large, but it can hold a pointer to itself' }],
        },
      );
    } else if (!isOpen.has(type) && type.kind !== 'pointer') {
      isOpen.set(type, true);
      work.push({ type, isLeaving: true });
      for (const part of partsOf(type)) work.push({ type: part, isLeaving: false });
    }
  }
}

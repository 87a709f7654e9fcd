// Which globals a module may drop, and what keeps them.
import type { Operation } from '../../ir/operation.ts';
import { SymbolTables } from '../../ir/symbols.ts';
import type { ByteString } from '../../support/byte-string.ts';
import { groupBy } from '../../support/group-by.ts';
import type { Liveness } from '../../transforms/symbol-dce.ts';
import { CallIntrinsic } from './intrinsics/call-intrinsic.ts';
import { KEPT_PREFIX } from './kept.ts';
import * as llvm from './operations.ts';

/** No other module can refer to these, or each that does has a copy. */
const UNSHARED = new Set(['private', 'internal', 'linkonce', 'linkonce_odr', 'available_externally']);

const GLOBAL_NAME = /@(?:([-\w$.]+)|"([^"]*)")/g;

/** Once nothing in its module refers to it. */
export function isDiscardable(op: Operation): boolean {
  const [func, variable] = [llvm.Func.match(op), llvm.Global.match(op)];
  if (
    func?.body.isEmpty ||
    (variable && !variable.value && variable.initializer.isEmpty && variable.linkage.startsWith('extern'))
  )
    return true;
  const global = func ?? variable ?? llvm.Alias.match(op) ?? llvm.IFunc.match(op);
  return global ? UNSHARED.has(global.linkage) : op.definition === llvm.Comdat || op.definition === llvm.ComdatSelector;
}

/** The globals that it names other than by a symbol reference, above all in the LLVM IR that it keeps as text. */
export function hiddenReferencesOf(op: Operation): ByteString[] {
  // An intrinsic that Lowerdeck does not know is exported by its declaration.
  const named = llvm.BlockAddress.match(op)?.block_addr.function ?? CallIntrinsic.match(op)?.intrin;
  const names = named === undefined ? [] : [named];
  for (const [name, attribute] of op.attributes) {
    if (!name.startsWith(KEPT_PREFIX) || attribute.kind !== 'string') continue;
    for (const [, bare, quoted] of attribute.value.matchAll(GLOBAL_NAME)) names.push(bare ?? unescaped(quoted));
  }
  return names;
}

function unescaped(text: ByteString): ByteString {
  return text.replace(/\\(\\|[\da-f]{2})/gi, (_, code: string) =>
    code === '\\' ? code : String.fromCharCode(parseInt(code, 16)),
  );
}

export function livenessByLinkage(root: Operation): Liveness {
  const symbols = new SymbolTables();
  const members: Operation[] = [];
  root.walk((op) => op.has('symbol') && op.attribute('comdat')?.kind === 'symbol' && members.push(op));
  const comdats = groupBy(members, (op) => op.attribute('comdat'));
  return {
    isDiscardable,
    alsoNeededBy: (op) => [
      ...hiddenReferencesOf(op).flatMap((name) => symbols.lookup(op, name) ?? []),
      // The linker takes or leaves a comdat as a whole.
      ...(comdats.get(op.attribute('comdat')) ?? []),
    ],
  };
}

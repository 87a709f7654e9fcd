import type { OpDefinition } from '../../ir/definition/op-definition.ts';
import type { Model } from '../../ir/interfaces/op-interface.ts';
import { OpaquePointerForm, type StatedPointee } from '../../ir/interfaces/quick-fixes.ts';
import { quickFixModels } from '../llvm/quick-fixes.ts';
import { Call, Invoke } from './operations/control.ts';
import { AtomicRmw, CmpXchg, GetElementPtr, Load, Store } from './operations/memory.ts';
import { AddressOf, Func, Global } from './operations/symbols.ts';

/** `position` is that of the pointer among the operands. */
function stating(definition: OpDefinition, position: number, form: (pointee: string) => StatedPointee): Model {
  return OpaquePointerForm.attach(definition, ({ operation }, spell) => {
    const pointer = operation.operands.at(position)?.type;
    const isDirectCall = operation.attribute('callee') !== undefined;
    return pointer?.kind === 'pointer' && pointer.pointee && !isDirectCall ? form(spell(pointer.pointee)) : undefined;
  });
}

export const LLVM15_QUICK_FIXES: readonly Model[] = [
  ...quickFixModels({ Call, Invoke, AddressOf, Func, Global }),
  stating(Load, 0, (pointee) => ({ after: ` -> ${pointee}` })),
  stating(Store, 1, (pointee) => ({ before: `${pointee}, ` })),
  stating(GetElementPtr, 0, (pointee) => ({ after: `, ${pointee}` })),
  ...[Call, Invoke, AtomicRmw, CmpXchg].map((root: OpDefinition) =>
    stating(root, 0, () => ({ before: '!llvm.ptr, ' })),
  ),
];

// A load from a constant global is the number that its initializer has there.
import { enclosingObject, locationOf } from '../../../analysis/alias-analysis.ts';
import { denseElementAt, typeOfAttribute } from '../../../ir/attributes/queries.ts';
import { Simplifiable } from '../../../ir/interfaces/evaluation.ts';
import type { Model } from '../../../ir/interfaces/op-interface.ts';
import { PlainAccess } from '../../../ir/interfaces/pointers.ts';
import { I8 } from '../../../ir/types/builtin-types.ts';
import { targetLayoutAround } from '../../dlti/layout-around.ts';
import * as llvm from '../operations.ts';
import { numberAttr } from './evaluation.ts';

/** With any other, the linker may pick a different initializer. */
const DEFINITIVE_LINKAGES = ['private', 'internal', 'external', 'linkonce_odr', 'weak_odr', 'available_externally'];

export const CONSTANT_LOADS: Model = Simplifiable.attach(llvm.Load, ({ operation, context }, symbols) => {
  const access = PlainAccess.of(operation);
  if (!access) return undefined;
  const location = locationOf(access.address, access.size, symbols);
  const global = llvm.Global.match(enclosingObject(location)?.identity);
  if (!global?.constant || global.externally_initialized || !DEFINITIVE_LINKAGES.includes(global.linkage))
    return undefined;

  const [{ value, global_type }, { type }, { offset }] = [global, access, location];
  if (global_type === type && typeOfAttribute(value) === type) return type.kind === 'array' ? undefined : value;
  if (value?.kind === 'string' && type === I8)
    return numberAttr(context, type, [BigInt(value.value.charCodeAt(offset))]);
  let element = global_type;
  while (element.kind === 'array') element = element.element;
  if (value?.kind !== 'dense' || value.type.element !== type || element !== type) return undefined;
  const position = offset / Number(targetLayoutAround(operation).allocSize(type));
  return Number.isInteger(position) ? numberAttr(context, type, [denseElementAt(value, position)]) : undefined;
});

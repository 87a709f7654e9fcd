// With one thread, an atomic update is a load and a store.
import { semanticsOf } from '../../../interpreter/interfaces.ts';
import { load, store } from '../../../interpreter/memory/codecs.ts';
import * as float from '../../../interpreter/scalars/float-ops.ts';
import * as integer from '../../../interpreter/scalars/integer-ops.ts';
import type { ScalarOp } from '../../../interpreter/scalars/scalar-op.ts';
import { onLanes, siteOf } from '../../../interpreter/toolkit/lanewise.ts';
import { addressing, emitElementLoad, emitElementStore, indicesIn } from '../../../interpreter/toolkit/memrefs.ts';
import { emitCopy } from '../../../interpreter/toolkit/regions.ts';
import type { Model } from '../../../ir/interfaces/op-interface.ts';
import type { RmwKind } from '../../arith/reductions.ts';
import { AtomicRmw, GenericAtomicRmw } from '../operations.ts';

const UPDATES: Readonly<Record<RmwKind, ScalarOp>> = {
  addf: float.add,
  addi: integer.add,
  andi: integer.and,
  assign: () => (_, value) => value,
  maximumf: float.maximum,
  maxnumf: float.maximumNumber,
  maxs: integer.maximum('signed'),
  maxu: integer.maximum('unsigned'),
  minimumf: float.minimum,
  minnumf: float.minimumNumber,
  mins: integer.minimum('signed'),
  minu: integer.minimum('unsigned'),
  mulf: float.multiply,
  muli: integer.multiply,
  ori: integer.or,
  xori: integer.xor,
};

export const ATOMIC_SEMANTICS: readonly Model[] = [
  semanticsOf(AtomicRmw, ({ operation, kind, value, memref, indices, result }, code) => {
    const { memory, codecs } = code.machine;
    const address = addressing(code, memref, indicesIn(code, indices), 'store');
    const update = onLanes(UPDATES[kind], { ...siteOf(operation), operandTypes: [] });
    const [codec, from, to] = [codecs.of(value.type), code.slot(value), code.slot(result)];
    code.emit((slots) => {
      const at = address(slots);
      slots[to] = load(memory, codec, at);
      store(memory, codec, at, kind === 'assign' ? slots[from] : update(slots[to], slots[from]));
    });
  }),
  semanticsOf(GenericAtomicRmw, ({ memref, indices, body, result }, code) => {
    const position = indicesIn(code, indices);
    emitElementLoad(code, memref, position, result);
    emitCopy(code, [result], body.first!.arguments);
    code.region(body, ({ operands }) => emitElementStore(code, memref, position, operands[0]));
  }),
];

import * as llvm from '../../dialects/llvm/operations.ts';
import { quotedType } from '../../ir/text/style.ts';
import type { Type } from '../../ir/types/types.ts';
import type { Global } from '../../llvm-ir/model/module.ts';
import type { ByteString } from '../../support/byte-string.ts';
import { constantOf } from '../constants.ts';
import type { Exporter } from '../exporter.ts';
import { Refusal } from '../refusal.ts';
import { exporting, type Handler } from './handler.ts';

function addressOf(exporter: Exporter, symbol: ByteString, type: Type): Global {
  const global = exporter.global(symbol);
  if (global.type === type) return global;
  throw new Refusal(`the address of this symbol is of type ${quotedType(global.type)}, not ${quotedType(type)}`);
}

export const CONSTANT_HANDLERS: readonly Handler[] = [
  exporting(llvm.Constant, ({ value, result }, { exporter }) => constantOf(exporter, value, result.type)),
  exporting(llvm.Undef, ({ result }, { pool }) => pool.undef(result.type)),
  exporting(llvm.Poison, ({ result }, { pool }) => pool.poison(result.type)),
  exporting(llvm.Zero, ({ result }, { pool }) => pool.zero(result.type)),
  exporting(llvm.NoneToken, ({ result }, { pool }) => pool.zero(result.type)),
  exporting(llvm.AddressOf, ({ global_name, result }, { exporter }) => addressOf(exporter, global_name, result.type)),
  exporting(llvm.DsoLocalEquivalent, ({ function_name, result }, { exporter, pool }) =>
    pool.wrapper('dso_local_equivalent', addressOf(exporter, function_name, result.type)),
  ),
  exporting(llvm.BlockAddress, ({ operation, block_addr: { function: symbol, tag }, result }, { exporter, pool }) => {
    const [owner, block] = [exporter.global(symbol), exporter.blockTagged(symbol, tag.params.id)];
    // LLVM's parser forgets block numbers at the end of a function, so a `blockaddress` in a later one needs a name.
    const [definition, user] = [exporter.symbols.lookup(operation, symbol)!, operation.parentOp!];
    if (user.has('function') && user.block!.isBefore(definition, user)) block.name ||= `tag${tag.params.id}`;
    return pool.blockAddress(result.type, owner, block);
  }),
  exporting(llvm.BlockTag, () => undefined),
];

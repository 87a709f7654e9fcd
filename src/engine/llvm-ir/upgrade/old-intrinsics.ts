// The intrinsics whose names or operands have changed, as data. upgrade-intrinsics.ts applies it.
import { I1, I8 } from '../../ir/types/builtin-types.ts';
import { pointerType, TOKEN } from '../../ir/types/llvm-types.ts';
import type { LlvmFunctionType } from '../../ir/types/types.ts';
import type { ByteString } from '../../support/byte-string.ts';
import type { LlvmVersion } from '../intrinsics/lookup.ts';
import type { LlvmModule } from '../model/module.ts';
import type { Constant } from '../model/values.ts';

/** The position of an old argument, or a constant for a new one. */
export type ArgumentSource = number | ((module: LlvmModule, version: LlvmVersion) => Constant);

export interface OldIntrinsic {
  /** Matches the start of the name, after `llvm.`. */
  readonly pattern: RegExp;
  /** What takes the place of the match, if the name has changed. */
  readonly renamed?: string;
  /** The number of parameters that tells the old form from the new. */
  readonly arity?: number;
  /** Whether LLVM 15 still had the old form. */
  readonly isRecent?: boolean;
  /** Absent where the arguments are as they were. */
  readonly arguments?: readonly ArgumentSource[];
  /** An alignment that was an argument, and the new arguments that get it as an attribute. */
  readonly alignment?: { readonly from: number; readonly to: readonly number[] };
  /** Names a rewrite that the fields above cannot express. */
  readonly special?: 'debug' | 'lifetime' | 'coro.end' | 'splice' | 'erase';
}

const FALSE: ArgumentSource = ({ constants }) => constants.zero(I1);
const NO_TOKEN: ArgumentSource = ({ constants }) => constants.zero(TOKEN);
const NULL: ArgumentSource = ({ constants, context }, version) =>
  constants.zero(pointerType(context, 0, version === 15 ? I8 : undefined));

const OLD_INTRINSICS: readonly OldIntrinsic[] = [
  { pattern: /^dbg\.(value|declare|assign|label|addr)$/, special: 'debug' },
  { pattern: /^stackprotectorcheck$/, special: 'erase' },
  { pattern: /^(ctlz|cttz)\./, arity: 1, arguments: [0, FALSE] },
  { pattern: /^objectsize\./, arity: 2, arguments: [0, 1, FALSE, FALSE] },
  { pattern: /^objectsize\./, arity: 3, arguments: [0, 1, 2, FALSE] },
  { pattern: /^(ptr|var)\.annotation/, arity: 4, arguments: [0, 1, 2, 3, NULL] },
  { pattern: /^(memcpy|memmove)\./, arity: 5, arguments: [0, 1, 2, 4], alignment: { from: 3, to: [0, 1] } },
  { pattern: /^memset\./, arity: 5, arguments: [0, 1, 2, 4], alignment: { from: 3, to: [0] } },
  { pattern: /^invariant\.group\.barrier/, renamed: 'launder.invariant.group' },
  { pattern: /^experimental\.vector\.reduce\.(add|mul|and|or|xor|[suf]max|[suf]min)\./, renamed: 'vector.reduce.$1.' },
  { pattern: /^experimental\.vector\.reduce\.v2\.(fadd|fmul)\./, renamed: 'vector.reduce.$1.' },
  { pattern: /^experimental\.vector\.(extract(?!\.last\.active\.)|insert)\./, renamed: 'vector.$1.' },
  {
    pattern: /^experimental\.vector\.(reverse|(?:de)?interleave2|partial\.reduce\.add)\./,
    renamed: 'vector.$1.',
    isRecent: true,
  },
  { pattern: /^experimental\.stepvector\./, renamed: 'stepvector.', isRecent: true },
  { pattern: /^flt\.rounds$/, renamed: 'get.rounding', isRecent: true },
  { pattern: /^(arm|aarch64)\.thread\.pointer$/, renamed: 'thread.pointer' },
  { pattern: /^x86\.seh\.recoverfp$/, renamed: 'eh.recoverfp' },
  { pattern: /^(experimental\.)?vector\.splice(?!\.left|\.right)/, arity: 3, special: 'splice', isRecent: true },
  { pattern: /^lifetime\.(start|end)/, arity: 2, arguments: [1], special: 'lifetime', isRecent: true },
  { pattern: /^coro\.end$/, arity: 2, arguments: [0, 1, NO_TOKEN], special: 'coro.end', isRecent: true },
  { pattern: /^coro\.end(\.async)?$/, special: 'coro.end', isRecent: true },
  {
    pattern: /^masked\.(load|gather)/,
    arity: 4,
    arguments: [0, 2, 3],
    alignment: { from: 1, to: [0] },
    isRecent: true,
  },
  {
    pattern: /^masked\.(store|scatter)/,
    arity: 4,
    arguments: [0, 1, 3],
    alignment: { from: 2, to: [1] },
    isRecent: true,
  },
];

export function findOldIntrinsic(
  name: ByteString,
  type: LlvmFunctionType,
  version: LlvmVersion,
): OldIntrinsic | undefined {
  const stem = name.slice('llvm.'.length);
  const { length } = type.parameters;
  return OLD_INTRINSICS.find(
    ({ pattern, arity = length, isRecent, special }) =>
      arity === length &&
      !(isRecent && version === 15) &&
      (special !== 'coro.end' || type.result === I1) &&
      pattern.test(stem),
  );
}

export function currentName(name: ByteString, { pattern, renamed = '$&' }: OldIntrinsic): ByteString {
  return `llvm.${name.slice('llvm.'.length).replace(pattern, renamed)}`;
}

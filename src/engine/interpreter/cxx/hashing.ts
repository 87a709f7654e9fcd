// Hashes and bucket counts. They are libstdc++'s own, since they settle the order in which an unordered map is walked.
import { F32 } from '../../ir/types/builtin-types.ts';
import { load } from '../memory/codecs.ts';
import type { Call, RuntimeFunctions } from '../runtime/call.ts';
import { outOfMemory } from '../stops.ts';
import { definedNumber, type Datum, type Scalar } from '../values/datum.ts';
import { compact } from '../values/integers.ts';
import { pointer, wordsOf } from './words.ts';

/** As far as the limit on memory lets a table grow. */
const BUCKET_COUNTS = `2 3 5 7 11 13 17 19 23 29 31 37 41 43 47 53 59 61 67 71 73 79 83 89 97 103 109 113 127 137 139
  149 157 167 179 193 199 211 227 241 257 277 293 313 337 359 383 409 439 467 503 541 577 619 661 709 761 823 887
  953 1031 1109 1193 1289 1381 1493 1613 1741 1879 2029 2179 2357 2549 2753 2971 3209 3469 3739 4027 4349 4703 5087
  5503 5953 6427 6949 7517 8123 8783 9497 10273 11113 12011 12983 14033 15173 16411 17749 19183 20753 22447 24281
  26267 28411 30727 33223 35933 38873 42043 45481 49201 53201 57557 62233 67307 72817 78779 85229 92203 99733 107897
  116731 126271 136607 147793 159871 172933 187091 202409 218971 236897 256279 277261 299951 324503 351061 379787
  410857 444487 480881 520241 562841 608903 658753 712697 771049 834181 902483 976369 1056323 1142821 1236397
  1337629 1447153 1565659 1693859 1832561 1982627 2144977 2320627 2510653 2716249 2938679 3179303 3439651 3721303
  4026031 4355707 4712381 5098259 5515729 5967347 6456007 6984629 7556579 8175383 8844859 9569143 10352717 11200489
  12117689 13109983 14183539 15345007 16601593 17961079 19431899 21023161 22744717 24607243 26622317 28802401
  31160981 33712729 36473443`
  .split(/\s+/)
  .map(Number);

/** The room that a table gets at its first insertion. */
const FIRST_ELEMENTS = 11;

/** The word of the policy, after its load factor, that says how many elements fit before the table must grow. */
const NEXT_RESIZE = 1;

const MURMUR_FACTOR = 0xc6a4a7935bd1e995n;

/** A variant of the 64-bit MurmurHash2. */
function hashBytes(call: Call): Scalar {
  const bytes = call.memory.readBytes(call.integer(0), call.size(1));
  const scaled = (value: bigint): bigint => BigInt.asUintN(64, value * MURMUR_FACTOR);
  const mixed = (value: bigint): bigint => value ^ (value >> 47n);
  let hash = BigInt.asUintN(64, BigInt(call.integer(2))) ^ scaled(BigInt(bytes.length));
  for (let at = 0; at < bytes.length; at += 8) {
    const block = bytes.subarray(at, at + 8);
    const value = block.reduceRight((sum, byte) => (sum << 8n) | BigInt(byte), 0n);
    hash = scaled(hash ^ (block.length === 8 ? scaled(mixed(scaled(value))) : value));
  }
  return compact(mixed(scaled(mixed(hash))));
}

function loadFactor(call: Call): number {
  return definedNumber(load(call.memory, call.machine.codecs.of(F32), call.integer(0)), 'a load factor that is');
}

function settleOn(call: Call, buckets: number): number {
  const fitting = Math.min(Math.floor(buckets * loadFactor(call)) || 0, Number.MAX_SAFE_INTEGER);
  wordsOf(call.machine).set(pointer(call, 0), NEXT_RESIZE, fitting);
  return buckets;
}

function nextBucketCount(call: Call, least: number): number {
  if (least === 0) return 1;
  const buckets = BUCKET_COUNTS.find((count) => count >= least);
  if (!buckets) throw outOfMemory();
  return settleOn(call, buckets);
}

/** Gives a `std::pair` of whether it does, and the new count. */
function needsRehash(call: Call): Datum {
  const [buckets, elements] = [call.size(1), call.size(2) + call.size(3)];
  const fitting = wordsOf(call.machine).get(pointer(call, 0), NEXT_RESIZE);
  if (elements <= fitting) return [0, 0];
  const least = Math.max(elements, fitting === 0 ? FIRST_ELEMENTS : 0) / loadFactor(call);
  if (least >= buckets) return [1, nextBucketCount(call, Math.max(Math.floor(least) + 1, 2 * buckets))];
  settleOn(call, buckets);
  return [0, 0];
}

const POLICY = 'std::__detail::_Prime_rehash_policy';

export const HASHING: RuntimeFunctions = {
  'std::_Hash_bytes': hashBytes,
  [`${POLICY}::_M_next_bkt`]: (call) => nextBucketCount(call, call.size(1)),
  [`${POLICY}::_M_need_rehash`]: needsRehash,
};

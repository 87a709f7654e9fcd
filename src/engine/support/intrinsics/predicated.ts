import {
  group,
  ORDINARY,
  PURE,
  READS_ARGUMENTS,
  SPECULATABLE,
  variantsOf,
  WRITES_ARGUMENTS,
  type Group,
} from './group.ts';

/** The `vp.` forms of instructions and intrinsics, which take a mask and a number of lanes last. */
function predicated(signature: string, attributes: string, operations: string): Group {
  const describe = (operation: string): string => `\`${operation}\` on the lanes that a mask and a length enable.`;
  return group(signature, attributes, variantsOf('vp.', operations, describe));
}

export const PREDICATED_INTRINSICS: readonly Group[] = [
  predicated(
    '<V: vector>(V, mask<V>, i32) -> V',
    SPECULATABLE,
    'bitreverse bswap ceil ctpop fabs floor fneg nearbyint rint round roundeven sqrt',
  ),
  predicated(
    '<V: vector>(V, V, mask<V>, i32) -> V',
    SPECULATABLE,
    `add and ashr copysign fadd fdiv fmul frem fsub lshr maximum maxnum minimum minnum mul or sadd.sat
    shl smax smin ssub.sat sub uadd.sat umax umin usub.sat xor`,
  ),
  predicated('<V: vector>(V, V, mask<V>, i32) -> V', PURE, 'sdiv srem udiv urem'),
  predicated('<V: vector>(V, i1, mask<V>, i32) -> V', SPECULATABLE, 'abs'),
  predicated('<V: vector>(V, V, V, mask<V>, i32) -> V', SPECULATABLE, 'fma fmuladd fshl fshr'),
  predicated(
    '<V: vector, W: vector>(W, mask<V>, i32) -> V',
    SPECULATABLE,
    'fpext fptosi fptoui fptrunc inttoptr llrint lrint ptrtoint sext sitofp trunc uitofp zext',
  ),
  predicated('<V: vector>(V, i1 immarg, mask<V>, i32) -> V', SPECULATABLE, 'ctlz cttz'),
  predicated('<V: vector>(V, i32 immarg, mask<V>, i32) -> mask<V>', SPECULATABLE, 'is.fpclass'),
  predicated('<V: vector>(V, V, metadata, mask<V>, i32) -> mask<V>', SPECULATABLE, 'fcmp icmp'),
  predicated(
    '<V: vector>(element<V>, V, mask<V>, i32) -> element<V>',
    SPECULATABLE,
    `reduce.add reduce.and reduce.fadd reduce.fmax reduce.fmaximum reduce.fmin reduce.fminimum
    reduce.fmul reduce.mul reduce.or reduce.smax reduce.smin reduce.umax reduce.umin reduce.xor`,
  ),
  group('<V: vector>(mask<V>, V, V, i32) -> V', SPECULATABLE, {
    'vp.select': 'Picks each lane from one of two vectors, up to the given length.',
    'vp.merge': 'Picks each lane from one of two vectors, and from the second beyond the given length.',
  }),
  group('<V: vector>(V, mask<V>, i32) -> V', SPECULATABLE, {
    'vp.roundtozero': 'Rounds the enabled lanes toward zero.',
    'experimental.vp.reverse': 'Reverses the lanes up to the given length.',
  }),
  group('<I: int, V: vector>(V, i1 immarg, mask<V>, i32) -> I', SPECULATABLE, {
    'vp.cttz.elts': 'Counts the zero lanes before the first enabled non-zero one.',
  }),
  group('<V: vector, P: ptr>(P captures(none), mask<V>, i32) -> V', READS_ARGUMENTS, {
    'vp.load': 'Loads the enabled lanes.',
  }),
  group('<V: vector, P: ptr>(P captures(none), mask<V>, i32) -> { V, i32 }', READS_ARGUMENTS, {
    'vp.load.ff': 'Loads lanes until one after the first would fault, and tells how many it loaded.',
  }),
  group('<V: vector, P: ptr>(V, P captures(none), mask<V>, i32)', WRITES_ARGUMENTS, {
    'vp.store': 'Stores the enabled lanes.',
  }),
  group('<V: vector, P: pointers<V>>(P, mask<V>, i32) -> V', `${ORDINARY} memory(read)`, {
    'vp.gather': 'Loads each enabled lane from its own address.',
  }),
  group('<V: vector, P: pointers<V>>(V, P, mask<V>, i32)', ORDINARY, {
    'vp.scatter': 'Stores each enabled lane to its own address.',
  }),
  group('<V: vector, P: ptr, I: int>(P captures(none), I, mask<V>, i32) -> V', READS_ARGUMENTS, {
    'experimental.vp.strided.load': 'Loads the enabled lanes from addresses a stride apart.',
  }),
  group('<V: vector, P: ptr, I: int>(V, P captures(none), I, mask<V>, i32)', WRITES_ARGUMENTS, {
    'experimental.vp.strided.store': 'Stores the enabled lanes to addresses a stride apart.',
  }),
  group('<V: vector>(V, V, i32 immarg, mask<V>, i32, i32) -> V', SPECULATABLE, {
    'experimental.vp.splice': 'Joins the leading lanes of two vectors, and takes a vector from an offset.',
  }),
];

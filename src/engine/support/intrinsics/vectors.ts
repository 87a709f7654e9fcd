import {
  group,
  ORDINARY,
  PURE,
  READS_ARGUMENTS,
  SPECULATABLE,
  UPDATES_ARGUMENTS,
  WRITES_ARGUMENTS,
  type Group,
} from './group.ts';

export const VECTOR_INTRINSICS: readonly Group[] = [
  group('<I: int>() -> I', SPECULATABLE, {
    vscale: "The run-time multiplier of scalable vectors' lengths.",
  }),
  group('<V: vector>() -> V', PURE, {
    stepvector: 'The vector 0, 1, 2 and so on.',
  }),
  group('<V: vector>(V) -> V', SPECULATABLE, {
    'vector.reverse': 'Reverses the order of the lanes.',
  }),
  group('<V: vector>(V, V, i32 immarg) -> V', SPECULATABLE, {
    'vector.splice.left': 'Joins two vectors, shifts left by some lanes and keeps the first half.',
    'vector.splice.right': 'Joins two vectors, shifts right by some lanes and keeps the second half.',
  }),
  group('<V: vector, W: vector>(W, i64 immarg) -> V', SPECULATABLE, {
    'vector.extract': 'The shorter vector that starts at a lane.',
  }),
  group('<V: vector, W: vector>(V, W, i64 immarg) -> V', SPECULATABLE, {
    'vector.insert': 'Overwrites lanes with a shorter vector, from a lane on.',
  }),
  group('<V: vector>(V) -> element<V>', SPECULATABLE, {
    'vector.reduce.add': 'The sum of the lanes.',
    'vector.reduce.mul': 'The product of the lanes.',
    'vector.reduce.and': 'The bitwise and of the lanes.',
    'vector.reduce.or': 'The bitwise or of the lanes.',
    'vector.reduce.xor': 'The bitwise xor of the lanes.',
    'vector.reduce.smax': 'The greatest lane, taken as signed.',
    'vector.reduce.smin': 'The least lane, taken as signed.',
    'vector.reduce.umax': 'The greatest lane, taken as unsigned.',
    'vector.reduce.umin': 'The least lane, taken as unsigned.',
    'vector.reduce.fmax': 'The greatest lane, by `maxnum`.',
    'vector.reduce.fmin': 'The least lane, by `minnum`.',
    'vector.reduce.fmaximum': 'The greatest lane, or NaN if any is.',
    'vector.reduce.fminimum': 'The least lane, or NaN if any is.',
  }),
  group('<V: vector>(element<V>, V) -> element<V>', SPECULATABLE, {
    'vector.reduce.fadd': 'Adds the lanes to a start value, in order unless `reassoc`.',
    'vector.reduce.fmul': 'Multiplies a start value by the lanes, in order unless `reassoc`.',
  }),
  group('<V: vector, W: vector>(V, W) -> V', SPECULATABLE, {
    'vector.partial.reduce.add': 'Adds a longer integer vector into an accumulator, in any grouping of lanes.',
  }),
  group('<F: float, G: float>(F, G) -> F', PURE, {
    'vector.partial.reduce.fadd': 'Adds a longer float vector into an accumulator, in any grouping of lanes.',
  }),
  group('<V: vector, P: ptr>(P captures(none), mask<V>, V) -> V', READS_ARGUMENTS, {
    'masked.load': 'Loads the enabled lanes, and takes the others from the last operand.',
  }),
  group('<V: vector, P: ptr>(V, P captures(none), mask<V>)', WRITES_ARGUMENTS, {
    'masked.store': 'Stores the enabled lanes.',
  }),
  group('<V: vector, P: pointers<V>>(P, mask<V>, V) -> V', `${ORDINARY} memory(read)`, {
    'masked.gather': 'Loads each enabled lane from its own address.',
  }),
  group('<V: vector, P: pointers<V>>(V, P, mask<V>)', `${ORDINARY} memory(write)`, {
    'masked.scatter': 'Stores each enabled lane to its own address.',
  }),
  group('<V: vector>(ptr captures(none), mask<V>, V) -> V', `${ORDINARY} memory(read)`, {
    'masked.expandload': 'Loads consecutive elements into the enabled lanes.',
  }),
  group('<V: vector>(V, ptr captures(none), mask<V>)', WRITES_ARGUMENTS, {
    'masked.compressstore': 'Stores the enabled lanes as consecutive elements.',
  }),
  group('<V: vector>(V, mask<V>, V) -> V', PURE, {
    'experimental.vector.compress': 'Packs the enabled lanes at the front.',
  }),
  group('<V: vector>(V, mask<V>, element<V>) -> element<V>', SPECULATABLE, {
    'experimental.vector.extract.last.active': 'The last enabled lane, or a fallback if there is none.',
  }),
  group('<V: vector, W: vector>(V, W, mask<V>) -> mask<V>', SPECULATABLE, {
    'experimental.vector.match': 'Which enabled lanes equal any element of the second vector.',
  }),
  group('<I: int, V: vector>(V, i1 immarg) -> I', SPECULATABLE, {
    'experimental.cttz.elts': 'Counts the zero lanes before the first non-zero one.',
  }),
  group('<V: vector, I: int>(I, I) -> V', SPECULATABLE, {
    'get.active.lane.mask': 'The mask of the lanes i for which base + i is below a limit.',
  }),
  group('<I: int>(I, i32 immarg, i1 immarg) -> i32', SPECULATABLE, {
    'experimental.get.vector.length': 'How many of the remaining elements the next vector iteration should take.',
  }),
  group('<V: vector>(ptr, ptr, i64 immarg) -> V', PURE, {
    'loop.dependence.raw.mask':
      'The lanes that can run together without a read-after-write hazard between two pointers.',
    'loop.dependence.war.mask':
      'The lanes that can run together without a write-after-read hazard between two pointers.',
  }),
  group('<V: vector, I: int>(V, I, mask<V>)', UPDATES_ARGUMENTS, {
    'experimental.vector.histogram.add': 'Adds a value at each enabled address. Repeated addresses accumulate.',
    'experimental.vector.histogram.uadd.sat': 'Adds a value at each enabled address, clamping as unsigned.',
    'experimental.vector.histogram.umax': 'Raises what is at each enabled address to at least a value.',
    'experimental.vector.histogram.umin': 'Lowers what is at each enabled address to at most a value.',
  }),
  group('<V: vector>(V, i32 immarg, i32 immarg) -> V', SPECULATABLE, {
    'matrix.transpose': 'Transposes a matrix that is flattened by columns.',
  }),
  group('<V: vector, W: vector, X: vector>(W, X, i32 immarg, i32 immarg, i32 immarg) -> V', SPECULATABLE, {
    'matrix.multiply': 'Multiplies two matrices that are flattened by columns.',
  }),
  group('<V: vector, I: int>(ptr captures(none), I, i1 immarg, i32 immarg, i32 immarg) -> V', READS_ARGUMENTS, {
    'matrix.column.major.load': 'Loads a matrix whose columns are a stride apart.',
  }),
  group(
    '<V: vector, I: int>(V, ptr writeonly captures(none), I, i1 immarg, i32 immarg, i32 immarg)',
    WRITES_ARGUMENTS,
    {
      'matrix.column.major.store': 'Stores a matrix with its columns a stride apart.',
    },
  ),
  group('<V: vector>(part<V, 2>, part<V, 2>) -> V', SPECULATABLE, {
    'vector.interleave2': 'Takes lanes from two vectors in turn.',
  }),
  group('<V: vector>(part<V, 3>, part<V, 3>, part<V, 3>) -> V', SPECULATABLE, {
    'vector.interleave3': 'Takes lanes from three vectors in turn.',
  }),
  group('<V: vector>(part<V, 4>, part<V, 4>, part<V, 4>, part<V, 4>) -> V', SPECULATABLE, {
    'vector.interleave4': 'Takes lanes from four vectors in turn.',
  }),
  group('<V: vector>(part<V, 5>, part<V, 5>, part<V, 5>, part<V, 5>, part<V, 5>) -> V', SPECULATABLE, {
    'vector.interleave5': 'Takes lanes from five vectors in turn.',
  }),
  group('<V: vector>(part<V, 6>, part<V, 6>, part<V, 6>, part<V, 6>, part<V, 6>, part<V, 6>) -> V', SPECULATABLE, {
    'vector.interleave6': 'Takes lanes from six vectors in turn.',
  }),
  group(
    '<V: vector>(part<V, 7>, part<V, 7>, part<V, 7>, part<V, 7>, part<V, 7>, part<V, 7>, part<V, 7>) -> V',
    SPECULATABLE,
    {
      'vector.interleave7': 'Takes lanes from seven vectors in turn.',
    },
  ),
  group(
    '<V: vector>(part<V, 8>, part<V, 8>, part<V, 8>, part<V, 8>, part<V, 8>, part<V, 8>, part<V, 8>, part<V, 8>) -> V',
    SPECULATABLE,
    {
      'vector.interleave8': 'Takes lanes from eight vectors in turn.',
    },
  ),
  group('<V: vector>(V) -> { part<V, 2>, part<V, 2> }', SPECULATABLE, {
    'vector.deinterleave2': 'Deals the lanes out to two vectors in turn.',
  }),
  group('<V: vector>(V) -> { part<V, 3>, part<V, 3>, part<V, 3> }', SPECULATABLE, {
    'vector.deinterleave3': 'Deals the lanes out to three vectors in turn.',
  }),
  group('<V: vector>(V) -> { part<V, 4>, part<V, 4>, part<V, 4>, part<V, 4> }', SPECULATABLE, {
    'vector.deinterleave4': 'Deals the lanes out to four vectors in turn.',
  }),
  group('<V: vector>(V) -> { part<V, 5>, part<V, 5>, part<V, 5>, part<V, 5>, part<V, 5> }', SPECULATABLE, {
    'vector.deinterleave5': 'Deals the lanes out to five vectors in turn.',
  }),
  group('<V: vector>(V) -> { part<V, 6>, part<V, 6>, part<V, 6>, part<V, 6>, part<V, 6>, part<V, 6> }', SPECULATABLE, {
    'vector.deinterleave6': 'Deals the lanes out to six vectors in turn.',
  }),
  group(
    '<V: vector>(V) -> { part<V, 7>, part<V, 7>, part<V, 7>, part<V, 7>, part<V, 7>, part<V, 7>, part<V, 7> }',
    SPECULATABLE,
    {
      'vector.deinterleave7': 'Deals the lanes out to seven vectors in turn.',
    },
  ),
  group(
    '<V: vector>(V) -> { part<V, 8>, part<V, 8>, part<V, 8>, part<V, 8>, part<V, 8>, part<V, 8>, part<V, 8>, part<V, 8> }',
    SPECULATABLE,
    {
      'vector.deinterleave8': 'Deals the lanes out to eight vectors in turn.',
    },
  ),
];

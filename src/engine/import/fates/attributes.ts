// Attributes and attachments are open sets. What MLIR has no place for is kept, unless it is listed here as a hint.
import type { Attribute } from '../../llvm-ir/model/attributes.ts';
import { words } from './fate.ts';

/** On a parameter or a result, each becomes `llvm.NAME`. So does `captures(none)`, as `llvm.nocapture`. */
export const IMPORTED_VALUE_ATTRIBUTES = words(`align alignstack allocalign allocptr byref byval dereferenceable
  dereferenceable_or_null elementtype inalloca inreg nest noalias nocapture nofree nonnull noundef preallocated range
  readnone readonly returned signext sret writeonly zeroext`);

/** Promises about a value, which only widen what an optimizer may do. `immarg` comes back with its intrinsic. */
export const VALUE_HINTS = words(`allocalign allocptr captures dead_on_return dead_on_unwind dereferenceable
  dereferenceable_or_null immarg initializes noalias nocapture nofpclass nofree nonnull noundef range readnone readonly
  returned writable writeonly`);

/** The function attributes that `llvm.call` has a property for, besides `memory`. */
export const CALL_FLAGS = {
  alwaysinline: 'always_inline',
  convergent: 'convergent',
  inlinehint: 'inline_hint',
  noinline: 'no_inline',
  nounwind: 'no_unwind',
  willreturn: 'will_return',
} as const;

/** Promises about a call, and advice on its cost. */
export const CALL_HINTS = words(`allockind allocsize builtin cold coro_elide_safe hot inlinehint memory minsize
  mustprogress nocallback nocreateundeforpoison nodivergencesource nofree norecurse noreturn nosync nounwind optdebug
  optsize speculatable willreturn readnone readonly writeonly argmemonly inaccessiblememonly
  inaccessiblemem_or_argmemonly`);

export function isAmong(names: ReadonlySet<string>, attribute: Attribute): boolean {
  return attribute.kind !== 'string' && names.has(attribute.name);
}

/** Each is dropped where the operation has no property for it, or its shape is one that MLIR does not know. */
export const ATTACHMENT_HINTS = words(`DIAssignID alias.scope align annotation callback callees callsite captures
  dereferenceable dereferenceable_or_null fpmath heapallocsite invariant.group invariant.load irr_loop
  llvm.access.group llvm.loop llvm.mem.parallel_loop_access make.implicit memprof noalias noalias.addrspace nofree
  nonnull nontemporal noundef prof range section_prefix srcloc tbaa tbaa.struct unpredictable`);

// What an operation may do to memory, and what follows for erasing and moving it.
import type { Effect } from './definition/op-spec.ts';
import type { Operation } from './operation.ts';

const NO_EFFECTS: readonly Effect[] = [];

/** Leaving aside the operations inside it. Nothing where they are unknown. */
export function ownEffects(op: Operation): readonly Effect[] | undefined {
  const { spec, traits } = op.definition;
  if (spec.effects) return spec.effects(op.definition.view(op));
  return traits.pure || traits.noMemoryEffect || traits.recursiveEffects ? NO_EFFECTS : undefined;
}

/** With those of the operations inside it, where they count. Nothing where any is unknown. */
export function allEffects(op: Operation): readonly Effect[] | undefined {
  const own = ownEffects(op);
  if (!own || !op.has('recursiveEffects')) return own;
  const effects = [...own];
  let isKnown = true;
  op.forEachChild((child) => {
    const inner = isKnown ? allEffects(child) : undefined;
    if (inner) for (const effect of inner) effects.push(effect);
    else isKnown = false;
  });
  return isKnown ? effects : undefined;
}

export function isEffectFree(op: Operation): boolean {
  return allEffects(op)?.length === 0;
}

/** Whether it may run where it would not have, which rules out undefined behaviour and endless loops. */
export function isSpeculatable(op: Operation): boolean {
  const { spec, traits } = op.definition;
  if (!(spec.isSpeculatable?.(op.definition.view(op)) ?? traits.pure)) return false;
  let insideIsSpeculatable = true;
  if (traits.recursiveEffects) op.forEachChild((child) => (insideIsSpeculatable &&= isSpeculatable(child)));
  return insideIsSpeculatable;
}

/** Whether erasing it would go unnoticed if nothing used its results: it only reads, or touches what it allocates. */
export function isErasableIfUnused(op: Operation): boolean {
  if (op.has('terminator') || op.has('unregistered') || op.has('symbol')) return false;
  const effects = allEffects(op);
  if (!effects) return false;
  if (effects.length === 0) return true;
  const allocated = new Set(effects.flatMap(({ kind, on }) => (kind === 'allocate' && on ? on : [])));
  return effects.every(({ kind, on }) => kind === 'read' || (on && allocated.has(on) && op.contains(on.definingOp)));
}

export function isTriviallyDead(op: Operation): boolean {
  return !op.isUsed && isErasableIfUnused(op);
}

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

/** As `allEffects(op)?.every(test)`, but it stops at the first that fails. */
function everyEffect(op: Operation, test: (effect: Effect) => boolean): boolean {
  if (!ownEffects(op)?.every(test)) return false;
  return !op.has('recursiveEffects') || op.everyChild((child) => everyEffect(child, test));
}

export function isEffectFree(op: Operation): boolean {
  return everyEffect(op, () => false);
}

/** Whether it may run where it would not have, which rules out undefined behaviour and endless loops. */
export function isSpeculatable(op: Operation): boolean {
  return isItselfSpeculatable(op) && (!op.has('recursiveEffects') || op.everyChild(isSpeculatable));
}

/** Leaving aside the operations inside it. */
export function isItselfSpeculatable(op: Operation): boolean {
  const { spec, traits } = op.definition;
  return spec.isSpeculatable?.(op.definition.view(op)) ?? traits.pure;
}

/** Whether erasing it would go unnoticed if nothing used its results: it only reads, or touches what it allocates. */
export function isErasableIfUnused(op: Operation): boolean {
  if (op.has('terminator') || op.has('unregistered') || op.has('symbol')) return false;
  if (!everyEffect(op, ({ kind, on }) => kind === 'read' || op.contains(on?.definingOp))) return false;
  const effects = allEffects(op)!;
  if (effects.length === 0) return true;
  const allocated = new Set(effects.flatMap(({ kind, on }) => (kind === 'allocate' ? on : [])));
  return effects.every(({ kind, on }) => kind === 'read' || allocated.has(on));
}

export function isTriviallyDead(op: Operation): boolean {
  return !op.isUsed && isErasableIfUnused(op);
}

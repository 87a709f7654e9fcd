// What to say of a pass that the catalog lacks.
import { nearestName } from '../support/near-miss.ts';
import type { Catalog } from './catalog.ts';
import { LLVM_PASS_PREFIX, llvmPassName } from './llvm-pipeline-syntax.ts';
import { isLlvmPass } from './upstream-llvm-passes.ts';
import { isUpstreamPass, successorOf } from './upstream-passes.ts';

export interface UnknownPass {
  readonly code: string;
  readonly message: string;
  /** A pass or switch of the catalog that can take its place. */
  readonly replacement?: string;
}

export function explainUnknown(name: string, catalog: Catalog): UnknownPass {
  const { passes, switches } = catalog;
  const flag = `'--${name}'`;
  const successor = successorOf(name);
  if (successor !== undefined) {
    const lack = passes.has(successor) ? '' : ', which is not supported yet';
    const message = `${flag} is gone from MLIR 22: its successor is '--${successor}'${lack}`;
    const replacement = passes.has(successor) || switches.has(successor) ? successor : undefined;
    return { code: 'renamed-pass', message, replacement };
  }
  if (isUpstreamPass(name))
    return { code: 'unsupported-pass', message: `${flag} is a pass of MLIR that is not supported yet` };
  const ofLlvm = llvmPassName(name);
  if (ofLlvm !== undefined && isLlvmPass(ofLlvm)) {
    const others = llvmNamesAmong([...passes.keys()]).join(', ');
    const message = `'${ofLlvm}' is a pass of LLVM that is not supported yet: there are ${others}`;
    return { code: 'unsupported-pass', message };
  }
  const replacement = nearestPass(name, catalog);
  const guess = replacement === undefined ? '' : `: did you mean '--${replacement}'?`;
  return { code: 'unknown-pass', message: `unknown pass ${flag}${guess}`, replacement };
}

function llvmNamesAmong(names: readonly string[]): string[] {
  return names.flatMap((name) => llvmPassName(name) ?? []);
}

function nearestPass(name: string, { passes, switches }: Catalog): string | undefined {
  const ofLlvm = llvmPassName(name);
  // Older releases of opt took each pass as a flag of its own.
  const namesake = [LLVM_PASS_PREFIX + name, ofLlvm].find((other) => other !== undefined && passes.has(other));
  if (namesake !== undefined) return namesake;
  const names = [...passes.keys(), ...switches.keys()];
  if (ofLlvm === undefined) return nearestName(name, names);
  const near = ofLlvm ? nearestName(ofLlvm, llvmNamesAmong(names)) : undefined;
  return near === undefined ? undefined : LLVM_PASS_PREFIX + near;
}

import type { Diagnostics } from '../../support/diagnostics.ts';
import type { LlvmVersion } from '../intrinsics/lookup.ts';
import type { LlvmFunction, LlvmModule } from '../model/module.ts';
import { BodyVerifier } from './body-verifier.ts';
import { checkDebugInfo } from './debug-info.ts';
import { checkBody, checkFunctionHeader } from './functions.ts';
import { checkAlias, checkIFunc, checkVariable } from './globals.ts';
import { checkNamedMetadata } from './named-metadata.ts';
import { checkDeoptimizeDeclarations } from './runtime-intrinsics.ts';
import { Verifier } from './verifier.ts';
import type { MetadataNode } from '../model/metadata.ts';
import { reachableNodes } from '../model/walk.ts';

/**
 * Checks all but debug info. It takes for granted what the parser ensures: that each block ends in a terminator,
 * and that the operands of each instruction have types that fit together. The bodies of `skipped` are left out.
 */
export function verifyLlvm(
  module: LlvmModule,
  diagnostics: Diagnostics,
  version: LlvmVersion = 22,
  skipped: ReadonlySet<LlvmFunction> = new Set(),
): void {
  const verifier = new BodyVerifier(module, diagnostics, version);
  for (const variable of module.variables) verifier.attempt(variable.nameSpan, variable, checkVariable);
  for (const alias of module.aliases) verifier.attempt(alias.nameSpan, alias, checkAlias);
  for (const ifunc of module.ifuncs) verifier.attempt(ifunc.nameSpan, ifunc, checkIFunc);
  for (const owner of module.functions) {
    verifier.attempt(owner.nameSpan, owner, checkFunctionHeader);
    if (owner.blocks.length > 0 && !skipped.has(owner)) verifier.attempt(owner.nameSpan, owner, checkBody);
  }
  checkDeoptimizeDeclarations(verifier);
  for (const named of module.namedMetadata.values()) verifier.attempt(named.span, named, checkNamedMetadata);
}

export function verifyDebugInfo(
  module: LlvmModule,
  diagnostics: Diagnostics,
  nodes: readonly MetadataNode[] = reachableNodes(module),
): void {
  checkDebugInfo(new Verifier(module, diagnostics, 22), nodes);
}

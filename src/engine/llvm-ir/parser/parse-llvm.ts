import type { Diagnostics } from '../../support/diagnostics.ts';
import { checkInputLength, LimitExceeded } from '../../support/limits.ts';
import type { LlvmModule } from '../model/module.ts';
import { areUnique, uniqueMetadata } from '../model/unique-metadata.ts';
import { IntrinsicDeclarations } from '../upgrade/intrinsic-declarations.ts';
import { upgradeDebugInfo } from '../upgrade/upgrade-debug-info.ts';
import { upgradeIntrinsics } from '../upgrade/upgrade-intrinsics.ts';
import { upgradeAccessTags, upgradeModule } from '../upgrade/upgrade-module.ts';
import { verifyLlvm } from '../verifier/verify-llvm.ts';
import type { Mention } from './mentions.ts';
import { Parser, type ParseOptions } from './parser.ts';
import { parseItems } from './top-level.ts';
import { resolveNames } from './unresolved.ts';

export type { ParseOptions };

export interface ParsedLlvm {
  /** Where there are errors it is incomplete, and fit only for the editor. */
  readonly module: LlvmModule;
  /** Whether the text has a valid typed pointer, or `x86_mmx`. */
  readonly hasTypedPointers: boolean;
  readonly hasOpaquePointers: boolean;
  /** Empty unless they were asked for. In the order of reading, which is not quite that of the text. */
  readonly mentions: readonly Mention[];
}

/** Parses, upgrades and verifies, as LLVM does when it reads a `.ll` file. Throws only `LimitExceeded`. */
export function parseLlvm(text: string, diagnostics: Diagnostics, options: ParseOptions = {}): ParsedLlvm {
  checkInputLength(text.length);
  const parser = new Parser(text, diagnostics, options);
  try {
    parseItems(parser);
  } catch (thrown) {
    if (thrown instanceof LimitExceeded && !thrown.span)
      throw new LimitExceeded(thrown.message, parser.spanFrom(parser.statementStart));
    throw thrown;
  }
  resolveNames(parser);
  const { module, hasTypedPointers, hasOpaquePointers, mentions = [] } = parser;
  if (!parser.isModuleDamaged) {
    upgradeIntrinsics(new IntrinsicDeclarations(module, parser.version));
    const hasNewTags = upgradeAccessTags(module, parser.symbols.accessTags);
    if (hasNewTags || !areUnique(parser.symbols.nodes)) uniqueMetadata(module);
    upgradeModule(module);
    if (parser.hasDebugInfo) upgradeDebugInfo(module, parser.symbols.nodes, diagnostics);
    verifyLlvm(module, diagnostics, parser.version, parser.damaged);
  }
  return { module, hasTypedPointers, hasOpaquePointers, mentions };
}

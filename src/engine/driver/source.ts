// From a text in either language to a verified module.
import { importModule } from '../import/import-module.ts';
import { Context } from '../ir/context.ts';
import type { Operation } from '../ir/operation.ts';
import { Verification, verify } from '../ir/verifier/verifier.ts';
import type { LlvmModule } from '../llvm-ir/model/module.ts';
import { parseLlvm } from '../llvm-ir/parser/parse-llvm.ts';
import { type Diagnostic, Diagnostics } from '../support/diagnostics.ts';
import { checkInputLength } from '../support/limits.ts';
import { LineIndex } from '../support/line-index.ts';
import { NO_SPAN } from '../support/span.ts';
import { parseModule } from '../syntax/parser/module-parser.ts';
import { importAs15 } from '../versions/downgrade/downgrade.ts';
import { mayHaveTypedPointers, pointerStylesOfMlir, type PointerStyles } from '../versions/pointer-styles.ts';
import { shortfallOf } from '../versions/shortfall.ts';
import { upgradeTo } from '../versions/upgrade/upgrade.ts';
import { reportColourCodes } from './colour-codes.ts';
import { checkStrings, reportUtf16 } from './damaged-strings.ts';
import type { Environment } from './environment.ts';
import type { Language, MlirVersion, VersionChoice } from './request.ts';

export interface SourceRequest {
  readonly environment: Environment;
  readonly text: string;
  readonly language: Language;
  readonly version: VersionChoice;
  readonly allowUnregistered: boolean;
}

export interface Source {
  readonly version: MlirVersion;
  readonly versionReason: string;
  /** Absent where the text has errors. */
  readonly module: Operation | undefined;
  /** What parsing and verifying the text found, before any import. Absent for LLVM IR with typed pointers. */
  readonly parsed?: readonly Diagnostic[];
}

export function readSource(request: SourceRequest, diagnostics: Diagnostics): Source {
  checkInputLength(request.text.length);
  const found = new Diagnostics();
  const tidy = { ...request, text: checkStrings(request.text, request.language, found) };
  const source = request.language === 'llvm' ? readLlvm(tidy, found) : readMlir(tidy, found);
  const hasOneCause =
    found.hasErrors && (reportUtf16(request.text, diagnostics) || reportColourCodes(request.text, diagnostics));
  if (!hasOneCause) diagnostics.absorb(found);
  return source;
}

const CHOSEN = 'This version was chosen by hand.';
const UNTYPED = 'The text has no typed pointers.';
const TYPED = 'The text has typed pointers, which MLIR 15 keeps.';
const MIXED = 'The text has opaque pointers beside its typed ones.';

function choose({ hasTypedPointers, hasOpaquePointers }: PointerStyles): Omit<Source, 'module'> {
  if (!hasTypedPointers) return { version: 22, versionReason: UNTYPED };
  return hasOpaquePointers ? { version: 22, versionReason: MIXED } : { version: 15, versionReason: TYPED };
}

function readMlir(
  { environment, text, version: choice, allowUnregistered }: SourceRequest,
  diagnostics: Diagnostics,
): Source {
  const chosen =
    choice === 'auto'
      ? choose(pointerStylesOfMlir(text, environment.registry(15)))
      : { version: choice, versionReason: CHOSEN };
  const module = parseModule(text, new Context(environment.registry(chosen.version)), diagnostics, {
    allowUnregistered,
  });
  verify(module, diagnostics);
  return { ...chosen, module: diagnostics.hasErrors ? undefined : module, parsed: diagnostics.list() };
}

function readLlvm({ environment, text, version: choice }: SourceRequest, diagnostics: Diagnostics): Source {
  const found = new Diagnostics();
  const typed = choice !== 22 && mayHaveTypedPointers(text) ? parseLlvm(text, found, { pointers: 'typed' }) : undefined;
  const natural = choose(typed ?? { hasTypedPointers: false, hasOpaquePointers: false });
  const chosen = choice === 'auto' ? natural : { version: choice, versionReason: CHOSEN };
  if (natural.version === 22) {
    const source = parseLlvm(text, diagnostics).module;
    const parsed = diagnostics.list();
    return { ...chosen, parsed, module: importVerified(environment, chosen.version, source, diagnostics) };
  }

  const imported = found.hasErrors
    ? undefined
    : importAs15(typed!.module, new Context(environment.registry(15)), found);
  const module = verified(imported, found);
  const shortfall = imported && choice === 'auto' ? shortfallOf(imported, found) : undefined;
  if (!shortfall) {
    diagnostics.absorb(found);
    return { ...chosen, module };
  }
  const place = shortfall.span === NO_SPAN ? '' : ` on line ${new LineIndex(text).position(shortfall.span.start).line}`;
  return {
    version: 22,
    versionReason: `The text has typed pointers, but MLIR 15 has no form for ${shortfall.what}${place}.`,
    module: importTypedAs22(environment, text, diagnostics),
  };
}

function importVerified(
  environment: Environment,
  version: MlirVersion,
  source: LlvmModule,
  diagnostics: Diagnostics,
): Operation | undefined {
  if (diagnostics.hasErrors) return undefined;
  const context = new Context(environment.registry(version));
  if (version === 15) return verified(importAs15(source, context, diagnostics), diagnostics);
  const verification = new Verification('operations');
  const module = importModule(source, context, diagnostics, (func) => verification.ahead(func));
  return verified(module, diagnostics, verification);
}

/** Of a text that is valid in LLVM 15. Where LLVM 22 no longer reads it, as with a vtable's `inrange`, it is upgraded. */
function importTypedAs22(environment: Environment, text: string, diagnostics: Diagnostics): Operation | undefined {
  const found = new Diagnostics();
  const source = parseLlvm(text, found).module;
  if (!found.hasErrors) {
    diagnostics.absorb(found);
    return importVerified(environment, 22, source, diagnostics);
  }
  const typed = parseLlvm(text, diagnostics, { pointers: 'typed' }).module;
  const imported = importModule(typed, new Context(environment.registry(15)), diagnostics);
  return diagnostics.hasErrors
    ? undefined
    : verified(upgradeTo(environment.registry(22), imported, diagnostics), diagnostics);
}

function verified(
  module: Operation | undefined,
  diagnostics: Diagnostics,
  verification: Verification = new Verification('operations'),
): Operation | undefined {
  return module && !diagnostics.hasErrors && verification.finish(module, diagnostics) ? module : undefined;
}

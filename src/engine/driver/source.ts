// From a text in either language to a verified module.
import { importModule } from '../import/import-module.ts';
import { Context } from '../ir/context.ts';
import type { Operation } from '../ir/operation.ts';
import { verify } from '../ir/verifier/verifier.ts';
import type { LlvmModule } from '../llvm-ir/model/module.ts';
import { parseLlvm } from '../llvm-ir/parser/parse-llvm.ts';
import { Diagnostics } from '../support/diagnostics.ts';
import { checkInputLength } from '../support/limits.ts';
import { LineIndex } from '../support/line-index.ts';
import { NO_SPAN } from '../support/span.ts';
import { parseModule } from '../syntax/parser/module-parser.ts';
import { importAs15 } from '../versions/downgrade/downgrade.ts';
import { mayHaveTypedPointers, pointerStylesOfMlir, type PointerStyles } from '../versions/pointer-styles.ts';
import { shortfallOf } from '../versions/shortfall.ts';
import { registryOf } from './registries.ts';
import type { Language, MlirVersion, VersionChoice } from './request.ts';

export interface SourceRequest {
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
}

export function readSource(request: SourceRequest, diagnostics: Diagnostics): Source {
  checkInputLength(request.text.length);
  return request.language === 'llvm' ? readLlvm(request, diagnostics) : readMlir(request, diagnostics);
}

const CHOSEN = 'This version was chosen by hand.';
const UNTYPED = 'The text has no typed pointers.';
const TYPED = 'The text has typed pointers, which MLIR 15 keeps.';
const MIXED = 'The text has opaque pointers beside its typed ones.';

function choose({ hasTypedPointers, hasOpaquePointers }: PointerStyles): Omit<Source, 'module'> {
  if (!hasTypedPointers) return { version: 22, versionReason: UNTYPED };
  return hasOpaquePointers ? { version: 22, versionReason: MIXED } : { version: 15, versionReason: TYPED };
}

function readMlir({ text, version: choice, allowUnregistered }: SourceRequest, diagnostics: Diagnostics): Source {
  const chosen =
    choice === 'auto' ? choose(pointerStylesOfMlir(text, registryOf(15))) : { version: choice, versionReason: CHOSEN };
  const module = parseModule(text, new Context(registryOf(chosen.version)), diagnostics, { allowUnregistered });
  verify(module, diagnostics);
  return { ...chosen, module: diagnostics.hasErrors ? undefined : module };
}

function readLlvm({ text, version: choice }: SourceRequest, diagnostics: Diagnostics): Source {
  const withOpaquePointers = (version: MlirVersion, found: Diagnostics): Operation | undefined =>
    importAs(version, parseLlvm(text, found).module, found);
  const found = new Diagnostics();
  const typed = choice !== 22 && mayHaveTypedPointers(text) ? parseLlvm(text, found, { pointers: 'typed' }) : undefined;
  const natural = choose(typed ?? { hasTypedPointers: false, hasOpaquePointers: false });
  const chosen = choice === 'auto' ? natural : { version: choice, versionReason: CHOSEN };
  if (natural.version === 22) return { ...chosen, module: withOpaquePointers(chosen.version, diagnostics) };

  const imported = found.hasErrors ? undefined : importAs15(typed!.module, new Context(registryOf(15)), found);
  const module = verified(imported, found);
  const shortfall = imported && choice === 'auto' ? shortfallOf(imported, found) : undefined;
  if (shortfall) {
    const foundToday = new Diagnostics();
    const today = withOpaquePointers(22, foundToday);
    // LLVM 22 has lost some constant expressions, so a text can be fit for 15 alone.
    if (today || !module) {
      diagnostics.absorb(foundToday);
      const place =
        shortfall.span === NO_SPAN ? '' : ` on line ${new LineIndex(text).position(shortfall.span.start).line}`;
      const versionReason = `The text has typed pointers, but MLIR 15 has no form for ${shortfall.what}${place}.`;
      return { version: 22, versionReason, module: today };
    }
  }
  diagnostics.absorb(found);
  return { ...chosen, module };
}

function importAs(version: MlirVersion, source: LlvmModule, diagnostics: Diagnostics): Operation | undefined {
  if (diagnostics.hasErrors) return undefined;
  return verified(
    (version === 15 ? importAs15 : importModule)(source, new Context(registryOf(version)), diagnostics),
    diagnostics,
  );
}

function verified(module: Operation | undefined, diagnostics: Diagnostics): Operation | undefined {
  return module && !diagnostics.hasErrors && verify(module, diagnostics) ? module : undefined;
}

// The text of a pane, parsed as it stands: with its errors, and with spans that point into that very text.
import { Environment, environmentOf, type EnvironmentRequest } from '../driver/environment.ts';
import { guarded } from '../driver/guard.ts';
import type { Language, MlirVersion } from '../driver/request.ts';
import { Context } from '../ir/context.ts';
import type { Operation } from '../ir/operation.ts';
import type { LlvmModule } from '../llvm-ir/model/module.ts';
import type { Mention as LlvmMention } from '../llvm-ir/parser/mentions.ts';
import { parseLlvm } from '../llvm-ir/parser/parse-llvm.ts';
import { Diagnostics } from '../support/diagnostics.ts';
import { withPlainSpaces } from '../support/plain-spaces.ts';
import { areSameFiles } from '../support/span.ts';
import type { Mention as MlirMention } from '../syntax/parser/mentions.ts';
import { parseModule } from '../syntax/parser/module-parser.ts';

/** What a pane shows, whether a person or a printer wrote it. */
export interface PaneText extends EnvironmentRequest {
  readonly text: string;
  readonly language: Language;
  readonly version: MlirVersion;
}

interface Parsed extends PaneText {
  readonly environment: Environment;
}

export interface ParsedLlvmText extends Parsed {
  readonly language: 'llvm';
  readonly module: LlvmModule;
  readonly mentions: readonly LlvmMention[];
}

export interface ParsedMlirText extends Parsed {
  readonly language: 'mlir';
  readonly module: Operation;
  readonly mentions: readonly MlirMention[];
}

export type ParsedText = ParsedLlvmText | ParsedMlirText;

/** Moving the cursor asks many questions about one text. */
const latest: Partial<Record<Language, ParsedText>> = {};

/** A text that runs into a limit reads as an empty one. The result is shared, and must not be changed. */
export function parseText(pane: PaneText): ParsedText {
  const known = latest[pane.language];
  const isSame = known?.text === pane.text && known.version === pane.version && known.packages === pane.packages;
  const hasSameFiles =
    areSameFiles(known?.dialectFiles, pane.dialectFiles) && areSameFiles(known?.ruleFiles, pane.ruleFiles);
  if (isSame && hasSameFiles && known.environment.isCurrent) return known;
  return (latest[pane.language] = guarded(new Diagnostics(), () => parse(pane)) ?? parse({ ...pane, text: '' }));
}

function parse(pane: PaneText): ParsedText {
  const { text, language, version } = pane;
  const environment = new Environment(pane);
  const common = { ...environmentOf(pane), text, version, environment };
  if (language === 'llvm') {
    const pointers = version === 15 ? 'typed' : 'opaque';
    const { module, mentions } = parseLlvm(withPlainSpaces(text), new Diagnostics(), { pointers, mentions: true });
    return { ...common, language, module, mentions };
  }
  const mentions: MlirMention[] = [];
  const context = new Context(environment.registry(version));
  const module = parseModule(withPlainSpaces(text), context, new Diagnostics(), { allowUnregistered: true, mentions });
  return { ...common, language, module, mentions };
}

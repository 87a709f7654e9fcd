// Whether the real `mlir-opt` can do what a pipeline does here, and with which flags.
import { KEPT_PREFIX } from '../dialects/llvm/kept.ts';
import { isDeparture } from '../ir/departures.ts';
import { parseFlag } from '../passes/pipeline-syntax.ts';
import { isUpstreamPass } from '../passes/upstream-passes.ts';
import { firstProposalUse } from '../proposals/remark.ts';
import { Diagnostics, type Diagnostic } from '../support/diagnostics.ts';
import { LineIndex } from '../support/line-index.ts';
import { convert } from './conversion.ts';
import { Environment, environmentOf, type EnvironmentRequest } from './environment.ts';
import { guarded } from './guard.ts';
import type { ConversionRequest } from './request.ts';
import { readSource } from './source.ts';
import { transform, type TransformResult } from './transform.ts';

export type StockPipeline =
  | {
      readonly flags: readonly string[];
      /** Why they may not print the last stage as the Exact view has it. */
      readonly differences: readonly string[];
    }
  /** Why there are no such flags, as the end of a sentence. */
  | { readonly obstacle: string };

type Input = Pick<ConversionRequest, 'text' | 'language' | 'version' | keyof EnvironmentRequest>;

/** `flags` are as `parsePipeline` gives them. */
export function stockPipeline(input: Input, flags: readonly string[]): StockPipeline {
  const unreadable = whyUnreadable(input);
  if (unreadable !== undefined) return { obstacle: unreadable };

  // Lowerdeck's own flags can go only where running both pipelines shows that the result is the same.
  const stock = flags.flatMap((flag, position) => stockFlagsFor(flag, input, flags.slice(0, position)));
  const [ours, theirs] = [run(input, flags), run(input, stock)];
  const own = flags.filter((flag) => !isStock(flag)).map((flag) => `'--${nameOf(flag)}'`);
  if (own.length > 0 && (ours.output === undefined || ours.output !== theirs.output))
    return { obstacle: `mlir-opt has no ${[...new Set(own)].join(' or ')}` };

  const hasUnregistered = ours.output !== undefined && run(input, [], false).output === undefined;
  return {
    flags: hasUnregistered ? ['--allow-unregistered-dialect', ...stock] : stock,
    differences: [
      ...differencesOf(input, ours, stock),
      ...(hasUnregistered ? ['The module uses a dialect that Lowerdeck does not define, and mlir-opt may.'] : []),
    ],
  };
}

function run(input: Input, pipeline: readonly string[], allowUnregistered = true): TransformResult {
  const { text, language, version } = input;
  return transform(text, { ...environmentOf(input), from: language, to: 'mlir', version, pipeline, allowUnregistered });
}

function nameOf(flag: string): string {
  return parseFlag(flag)[0].name;
}

function isStock(flag: string): boolean {
  return isUpstreamPass(nameOf(flag));
}

/** The nearest that `mlir-opt` has, which for most of Lowerdeck's own flags is nothing. */
function stockFlagsFor(flag: string, input: Input, earlier: readonly string[]): readonly string[] {
  if (isStock(flag)) return [flag];
  if (flag === '--convert-std-to-llvm') return ['--convert-to-llvm'];
  const text = flag === '--lower-to-llvm' ? run(input, earlier).output : undefined;
  if (text === undefined) return [];
  const { summary } = convert({ ...input, text, language: 'mlir', version: 22, view: 'exact', pipeline: 'auto' });
  return summary.pipeline.filter(isStock);
}

function whyUnreadable(input: Input): string | undefined {
  const diagnostics = new Diagnostics();
  const environment = new Environment(input);
  if (!environment.checkSideFiles(diagnostics)) return 'a side file has errors';
  const source = guarded(diagnostics, () =>
    readSource({ ...input, environment, allowUnregistered: true }, diagnostics),
  );
  if (!source?.module) return undefined;
  const proposal = firstProposalUse(input.text, source.module, environment.catalog);
  if (proposal) return `the real tools cannot read ${proposal.title}, which is a proposal`;
  const isOld = source.version === 15 || diagnostics.list().some(({ code }) => code === 'old-syntax');
  return input.language === 'mlir' && isOld
    ? 'MLIR 22 cannot read this older syntax, so upgrade the text first'
    : undefined;
}

function differencesOf(input: Input, { output, diagnostics }: TransformResult, stock: readonly string[]): string[] {
  const lines = new LineIndex(input.text);
  const located = ({ span, message }: Diagnostic): string =>
    `${span.end > 0 && span.file === undefined ? `Line ${lines.position(span.start).line}: ` : ''}${message}.`;
  const error = diagnostics.find(({ severity }) => severity === 'error');
  if (output === undefined) return [`Lowerdeck has no result to compare it with. ${error ? located(error) : ''}`];

  const differences = diagnostics
    .filter((item) => isDeparture(item) || ['skipped-pass', 'unloaded-base'].includes(item.code))
    .map(located);
  if (input.language === 'mlir') return differences;
  if (output.includes(KEPT_PREFIX)) differences.push(`mlir-translate drops what the ${KEPT_PREFIX}* attributes keep.`);
  if (run({ ...input, version: 22 }, stock).output !== output)
    differences.push('mlir-translate imports it as MLIR 22, in which pointers have no types.');
  return differences;
}

import * as flags from '../../dialects/llvm/metadata/module-flags.ts';
import type { Attribute } from '../../ir/attributes/attributes.ts';
import { F64, I32, I64 } from '../../ir/types/builtin-types.ts';
import { makeTuple, metadataString, valueMetadata, type Metadata } from '../../llvm-ir/model/metadata.ts';
import { FlagBehavior, moduleFlagValue } from '../../llvm-ir/model/module-flags.ts';
import type { ByteString } from '../../support/byte-string.ts';
import { convertFloat } from '../../support/float/convert.ts';
import type { Span } from '../../support/span.ts';
import type { ParamsOf } from '../../syntax/declare/define-attribute.ts';
import { constantOf } from '../constants.ts';
import type { Exporter } from '../exporter.ts';
import { integerMetadata } from './tuples.ts';

const DEBUG_INFO_VERSION = 3;

function addFlag(exporter: Exporter, behavior: number, key: ByteString, value: Metadata, span?: Span): void {
  const operands = [integerMetadata(exporter.pool, I32, behavior), metadataString(key), value];
  exporter.addNamedMetadata('llvm.module.flags', makeTuple(operands, false, span));
}

export function exportModuleFlag(
  exporter: Exporter,
  { behavior, key, value }: ParamsOf<typeof flags.ModuleFlag>,
  span: Span,
): void {
  addFlag(exporter, flags.FlagBehavior.numbers.get(behavior)!, key, flagValue(exporter, value), span);
}

/** Upstream adds these whether or not the module has debug info. */
export function addDebugFlags(exporter: Exporter): void {
  const { module, pool } = exporter;
  const ensure = (key: string, value: number): void => {
    if (!moduleFlagValue(module, key)) addFlag(exporter, FlagBehavior.Warning, key, integerMetadata(pool, I32, value));
  };
  ensure('Debug Info Version', DEBUG_INFO_VERSION);
  if (/-(windows|win32)[^-]*-msvc/.test(module.triple?.text ?? '')) ensure('CodeView', 1);
}

function flagValue(exporter: Exporter, value: Attribute): Metadata {
  if (value.kind === 'string') return metadataString(value.value);
  if (flags.ProfileSummary.is(value)) return profileSummary(exporter, value.params);
  if (value.kind !== 'array') return valueMetadata(constantOf(exporter, value, I32));
  const calls = value.elements.map((entry) => {
    const { from, to, count } = flags.CallGraphProfileEntry.match(entry)!;
    const ends = [from, to].map((symbol) =>
      symbol === undefined ? undefined : valueMetadata(exporter.global(symbol)),
    );
    return makeTuple([...ends, integerMetadata(exporter.pool, I64, count)]);
  });
  return makeTuple(calls, true);
}

function profileSummary({ pool }: Exporter, summary: ParamsOf<typeof flags.ProfileSummary>): Metadata {
  const count = (value: bigint | number | undefined): Metadata | undefined =>
    value === undefined ? undefined : integerMetadata(pool, I64, value);
  const ratio = summary.partial_profile_ratio;
  const details = summary.detailed_summary.map(({ params }) =>
    makeTuple([params.cut_off, params.min_count, params.num_counts].map(count)),
  );
  const entries = {
    ProfileFormat: metadataString(summary.format),
    TotalCount: count(summary.total_count),
    MaxCount: count(summary.max_count),
    MaxInternalCount: count(summary.max_internal_count),
    MaxFunctionCount: count(summary.max_function_count),
    NumCounts: count(summary.num_counts),
    NumFunctions: count(summary.num_functions),
    IsPartialProfile: count(summary.is_partial_profile),
    PartialProfileRatio:
      ratio && valueMetadata(pool.float(F64, convertFloat(ratio.type.format, F64.format, ratio.bits).bits)),
    DetailedSummary: makeTuple(details),
  };
  return makeTuple(
    Object.entries(entries).flatMap(([name, value]) => (value ? makeTuple([metadataString(name), value]) : [])),
  );
}

import {
  CALL_GRAPH_PROFILE_KEY,
  CallGraphProfileEntry,
  FlagBehavior,
  ModuleFlag,
  PROFILE_SUMMARY_KEY,
  ProfileFormat,
  ProfileSummary,
  ProfileSummaryDetail,
} from '../../dialects/llvm/metadata/module-flags.ts';
import * as llvm from '../../dialects/llvm/operations.ts';
import type { Attribute } from '../../ir/attributes/attributes.ts';
import { arrayAttr, floatAttr, integerAttr, stringAttr } from '../../ir/attributes/builtin-attributes.ts';
import type { Context } from '../../ir/context.ts';
import { F64, I32 } from '../../ir/types/builtin-types.ts';
import { integerIn, operandsOf, stringIn, type Metadata, type MetadataNode } from '../../llvm-ir/model/metadata.ts';
import type { NamedMetadata } from '../../llvm-ir/model/module.ts';
import type { ByteString } from '../../support/byte-string.ts';
import type { ModuleImporter } from '../module-importer.ts';
import { unsignedIn } from './operands.ts';

/** Returns the flags that have to be kept as text, since MLIR cannot hold them or would change their type. */
export function importModuleFlags(importer: ModuleImporter, { operands }: NamedMetadata): MetadataNode[] {
  const kept: MetadataNode[] = [];
  const flags = operands.flatMap((node) => {
    const [behaviorNumber, keyString, written] = operandsOf(node);
    const behavior = FlagBehavior.byNumber.get(Number(integerIn(behaviorNumber)));
    const key = stringIn(keyString);
    const value = key === undefined ? undefined : flagValue(importer, key, written);
    if (!value || (written?.kind === 'value' && written.value.type !== I32)) kept.push(node);
    return behavior && key !== undefined && value ? ModuleFlag.create(importer.context, { behavior, key, value }) : [];
  });
  if (flags.length > 0) importer.builder.create(llvm.ModuleFlags, { flags });
  return kept;
}

function flagValue(importer: ModuleImporter, key: ByteString, value: Metadata | undefined): Attribute | undefined {
  const { context } = importer;
  if (key === CALL_GRAPH_PROFILE_KEY) return value?.kind === 'tuple' ? callGraphProfile(importer, value) : undefined;
  if (key === PROFILE_SUMMARY_KEY) return profileSummary(context, value);
  if (value?.kind === 'string') return stringAttr(context, value.value);
  const number = unsignedIn(value);
  return number === undefined ? undefined : integerAttr(context, I32, number);
}

function callGraphProfile(importer: ModuleImporter, edges: Metadata): Attribute {
  const symbolIn = (end: Metadata | undefined): ByteString | undefined =>
    end?.kind === 'value' && end.value.kind === 'function' ? importer.symbolOf(end.value) : undefined;
  const entries = operandsOf(edges).map((edge) => {
    const [from, to, count] = operandsOf(edge);
    return CallGraphProfileEntry.create(importer.context, {
      from: symbolIn(from),
      to: symbolIn(to),
      count: unsignedIn(count) ?? 0n,
    });
  });
  return arrayAttr(importer.context, entries);
}

const SUMMARY_COUNTS = ['TotalCount', 'MaxCount', 'MaxInternalCount', 'MaxFunctionCount', 'NumCounts', 'NumFunctions'];

function profileSummary(context: Context, summary: Metadata | undefined): Attribute | undefined {
  const entries = new Map(operandsOf(summary).map((entry) => [stringIn(operandsOf(entry)[0]), operandsOf(entry)[1]]));
  const format = [...ProfileFormat.numbers.keys()].find((name) => name === stringIn(entries.get('ProfileFormat')));
  const counts = SUMMARY_COUNTS.map((name) => unsignedIn(entries.get(name)));
  const details = operandsOf(entries.get('DetailedSummary')).map((detail) => operandsOf(detail).map(unsignedIn));
  const isComplete = (row: (bigint | undefined)[]): row is bigint[] => row.length >= 3 && !row.includes(undefined);
  if (!format || !isComplete(counts) || details.length === 0 || !details.every(isComplete)) return undefined;

  const [total_count, max_count, max_internal_count, max_function_count, num_counts, num_functions] = counts;
  const ratio = entries.get('PartialProfileRatio');
  return ProfileSummary.create(context, {
    format,
    total_count,
    max_count,
    max_internal_count,
    max_function_count,
    num_counts,
    num_functions,
    is_partial_profile: unsignedIn(entries.get('IsPartialProfile')),
    partial_profile_ratio:
      ratio?.kind === 'value' && ratio.value.kind === 'float' && ratio.value.type === F64
        ? floatAttr(context, F64, ratio.value.bits)
        : undefined,
    detailed_summary: details.map(([cutOff, min_count, counters]) =>
      ProfileSummaryDetail.create(context, { cut_off: Number(cutOff), min_count, num_counts: Number(counters) }),
    ),
  });
}

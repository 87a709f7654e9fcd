import type { Attribute } from '../../../ir/attributes/attributes.ts';
import { quote, type ByteString } from '../../../support/byte-string.ts';
import { defineAttribute, defineRecordAttribute, optionalField } from '../../../syntax/declare/define-attribute.ts';
import { defineEnum, type CaseOf } from '../../../syntax/declare/enums.ts';
import {
  attributeSpelling,
  bracketedSpelling,
  enclosedSpelling,
  stringSpelling,
  symbolSpelling,
} from '../../../syntax/declare/spelling.ts';
import { nonEmptyList, uint32, uint64 } from './fields.ts';

export const FlagBehavior = defineEnum('module flag behavior', {
  error: 1,
  warning: 2,
  require: 3,
  override: 4,
  append: 5,
  append_unique: 6,
  max: 7,
  min: 8,
});

export const ProfileFormat = defineEnum('profile summary format', ['SampleProfile', 'InstrProf', 'CSInstrProf']);

export const CallGraphProfileEntry = defineRecordAttribute({
  name: 'llvm.cgprofile_entry',
  summary: 'How often one function called another in a profiled run.',
  fields: { from: optionalField(symbolSpelling), to: optionalField(symbolSpelling), count: uint64 },
});

export const ProfileSummaryDetail = defineRecordAttribute({
  name: 'llvm.profile_summary_detailed',
  summary: 'The `num_counts` counters of at least `min_count` make up `cut_off` millionths of the total count.',
  fields: { cut_off: uint32, min_count: uint64, num_counts: uint32 },
});

export const ProfileSummary = defineRecordAttribute({
  name: 'llvm.profile_summary',
  summary: 'The totals of a profile, against which passes judge what is hot.',
  fields: {
    format: ProfileFormat,
    total_count: uint64,
    max_count: uint64,
    max_internal_count: uint64,
    max_function_count: uint64,
    num_counts: uint64,
    num_functions: uint64,
    is_partial_profile: optionalField(uint64),
    partial_profile_ratio: optionalField(attributeSpelling('a float', (ratio) => ratio.kind === 'float')),
    detailed_summary: nonEmptyList(ProfileSummaryDetail),
  },
});

export const CALL_GRAPH_PROFILE_KEY = 'CG Profile';
export const PROFILE_SUMMARY_KEY = 'ProfileSummary';

function checkFlagValue(key: ByteString, value: Attribute): string | undefined {
  if (key === CALL_GRAPH_PROFILE_KEY) {
    const isValid = value.kind === 'array' && value.elements.every(CallGraphProfileEntry.is);
    return isValid ? undefined : "'CG Profile' key expects an array of '#llvm.cgprofile_entry'";
  }
  if (key === PROFILE_SUMMARY_KEY)
    return ProfileSummary.is(value) ? undefined : "'ProfileSummary' key expects a '#llvm.profile_summary' attribute";
  if (value.kind === 'integer' || value.kind === 'string' || value.kind === 'invalid') return undefined;
  return `only integer and string values are currently supported for unknown key '${quote(key)}'`;
}

export const ModuleFlag = defineAttribute<{
  readonly behavior: CaseOf<typeof FlagBehavior>;
  readonly key: ByteString;
  readonly value: Attribute;
}>({
  name: 'llvm.mlir.module_flag',
  summary: 'A setting of the whole module, and what the linker does where two modules disagree on it.',
  body: enclosedSpelling('<>', {
    parse(parser) {
      const behavior = FlagBehavior.parse(parser);
      parser.expect(',');
      const key = parser.string();
      parser.expect(',');
      const { start } = parser;
      const value = parser.attribute();
      const problem = checkFlagValue(key, value);
      if (problem) throw parser.failure(problem, parser.spanFrom(start));
      return { behavior, key, value };
    },
    print: ({ behavior, key, value }, style) => `${behavior}, ${quote(key)}, ${style.attribute(value)}`,
  }),
});

export const DependentLibraries = defineAttribute<readonly ByteString[]>({
  name: 'llvm.dependent_libraries',
  summary: 'Libraries that the linker is asked to add.',
  body: bracketedSpelling('<>', stringSpelling),
});

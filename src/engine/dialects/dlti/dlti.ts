// Data layout and target information. The dialect has attributes only.
import type { Attribute, AttributeClass } from '../../ir/attributes/attributes.ts';
import type { Dialect } from '../../ir/registry.ts';
import type { Package } from '../package.ts';
import {
  DataLayoutEntry,
  DataLayoutSpec,
  DltiMap,
  FunctionPointerAlignment,
  TargetDeviceSpec,
  TargetSystemSpec,
} from './attributes.ts';
import { checkLayoutEntry } from './layout-entries.ts';

/** Each goes on an operation under its own name. */
const ATTACHABLE: readonly AttributeClass[] = [DataLayoutSpec, DltiMap, TargetSystemSpec];

function checkAttached(name: string, value: Attribute): string | undefined {
  const definition = ATTACHABLE.find((candidate) => candidate.name === name);
  if (!definition) return `attribute '${name}' not supported by dialect`;
  if (value.kind !== 'dialect' || value.definition !== definition)
    return `'${name}' is expected to be a #${name} attribute`;
  return DataLayoutSpec.match(value)?.map(checkLayoutEntry).find(Boolean);
}

const dltiDialect: Dialect = {
  name: 'dlti',
  operations: [],
  attributes: [...ATTACHABLE, DataLayoutEntry, TargetDeviceSpec, FunctionPointerAlignment],
  verifyAttribute: (_, name, value) => checkAttached(name, value),
};

export const dltiPackage: Package = {
  dialects: [dltiDialect],
};

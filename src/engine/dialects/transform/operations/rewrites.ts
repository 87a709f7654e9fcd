// The operations that change the payload and know no dialect.
import { optional, variadic } from '../../../ir/definition/constraints.ts';
import { defineOp } from '../../../ir/definition/op-definition.ts';
import { storedDefault } from '../../../ir/definition/property.ts';
import { flag, i64Property, stringProperty } from '../../../syntax/declare/properties.ts';
import { PatternDescriptor } from '../interfaces.ts';
import { OpHandle, Param } from '../types.ts';
import { passOptionsProperty, passOptionsSyntax, verifyPassOptions } from './pass-options.ts';

export const NO_LIMIT = -1;
const APPLIED_TO_TARGET = { operands: { target: OpHandle }, format: `'to' $target attr-dict ':' type($target)` };

export const Annotate = defineOp({
  name: 'transform.annotate',
  summary: 'Sets an attribute on each operation of a handle: what a parameter holds, or else a unit attribute.',
  operands: { target: OpHandle, param: optional(Param) },
  properties: { name: stringProperty },
  format: `$target $name attr-dict ('=' $param^)? ':' type($target) (',' type($param)^)?`,
  verify: ({ name }) => (name === '' ? 'expects a name for the attribute' : undefined),
});

export const ApplyPatterns = defineOp({
  name: 'transform.apply_patterns',
  summary:
    'Folds, and applies the sets of patterns in its region, inside each operation of a handle until nothing changes.',
  operands: { target: OpHandle },
  properties: {
    apply_cse: flag,
    max_iterations: storedDefault(i64Property, NO_LIMIT),
    max_num_rewrites: storedDefault(i64Property, NO_LIMIT),
  },
  regions: { patterns: 'at-most-one-block' },
  traits: ['noTerminator', 'graphRegions'],
  format: `'to' $target $patterns attr-dict ':' type($target)`,
  verify({ patterns }) {
    const stranger = patterns.first
      ?.operations()
      .find((op) => !op.has('unregistered') && !op.has('broken') && !PatternDescriptor.isImplementedBy(op));
    if (!stranger) return undefined;
    const notes = [{ message: 'op without interface', span: stranger.span }];
    return { message: 'expected children ops to implement PatternDescriptorOpInterface', notes };
  },
});

export const CanonicalizationPatterns = defineOp({
  name: 'transform.apply_patterns.canonicalization',
  summary: 'Stands for the patterns of `--canonicalize`.',
  format: 'attr-dict',
});

export const ApplyCse = defineOp({
  name: 'transform.apply_cse',
  summary: 'Computes each value once, inside each operation of a handle.',
  ...APPLIED_TO_TARGET,
});

export const ApplyDce = defineOp({
  name: 'transform.apply_dce',
  summary: 'Erases what is unused and has no effect, inside each operation of a handle.',
  ...APPLIED_TO_TARGET,
});

export const ApplyLicm = defineOp({
  name: 'transform.apply_licm',
  summary: 'Moves what is the same in every iteration out of each loop of a handle.',
  ...APPLIED_TO_TARGET,
});

export const ApplyRegisteredPass = defineOp({
  name: 'transform.apply_registered_pass',
  summary: 'Runs a pass on each operation of a handle. It consumes the handle, and gives a new one.',
  operands: { target: OpHandle, dynamicOptions: variadic(Param) },
  results: { result: OpHandle },
  properties: { pass_name: stringProperty, options: passOptionsProperty },
  format: `$pass_name ('with' 'options' '=' custom<Options>($options, $dynamicOptions)^)? 'to' $target attr-dict ':'
    functional-type(operands, results)`,
  directives: { Options: passOptionsSyntax },
  verify: verifyPassOptions,
});

// Module flags, and the other named metadata that LLVM interprets.
import {
  integerIn,
  isNode,
  operandsOf,
  stringIn,
  type Metadata,
  type MetadataNode,
  type MetadataTuple,
} from '../model/metadata.ts';
import { FlagBehavior, moduleFlagValue } from '../model/module-flags.ts';
import type { NamedMetadata } from '../model/module.ts';
import { stripPointerCasts } from '../model/walk.ts';
import { checkAccessTag } from './tbaa.ts';
import type { Verifier } from './verifier.ts';

const PAUTH_FLAGS = ['aarch64-elf-pauthabi-platform', 'aarch64-elf-pauthabi-version'];

export function checkNamedMetadata(verifier: Verifier, { name, operands }: NamedMetadata): void {
  if (name === 'llvm.module.flags') {
    for (const flag of operands) verifier.attempt(flag.span, flag, checkModuleFlag);
    const present = PAUTH_FLAGS.filter((key) => moduleFlagValue(verifier.module, key));
    verifier.require(
      present.length !== 1,
      `either both or no '${PAUTH_FLAGS.join("' and '")}' module flags must be present`,
    );
  } else if (name === 'llvm.ident' || name === 'llvm.commandline') {
    for (const entry of operands) {
      verifier.require(operandsOf(entry).length === 1, `incorrect number of operands in ${name} metadata`, entry.span);
      verifier.require(
        operandsOf(entry)[0]?.kind === 'string',
        `invalid value for ${name} metadata entry operand (the operand should be a string)`,
        entry.span,
      );
    }
  } else if (name === 'llvm.errno.tbaa') {
    verifier.require(operands.length > 0, 'llvm.errno.tbaa must have at least one operand');
    for (const tag of operands) checkAccessTag(verifier, tag);
  }
}

function checkModuleFlag(verifier: Verifier, flag: MetadataNode): void {
  verifier.require(operandsOf(flag).length === 3, 'incorrect number of operands in module flag');
  const [written, name, value] = (flag as MetadataTuple).operands;
  const behavior = Number(integerIn(written));
  const key = stringIn(name);
  verifier.require(!Number.isNaN(behavior), 'invalid behavior operand in module flag (expected constant integer)');
  verifier.require(
    behavior >= FlagBehavior.Error && behavior <= FlagBehavior.Min,
    'invalid behavior operand in module flag (unexpected constant)',
  );
  verifier.require(key !== undefined, 'invalid ID operand in module flag (expected metadata string)');
  if (behavior === FlagBehavior.Require) return checkRequirement(verifier, value);
  verifier.require(verifier.isNew('module flag', key), "module flag identifiers must be unique (or of 'require' type)");

  const number = integerIn(value);
  if (behavior === FlagBehavior.Min) {
    verifier.require(
      number !== undefined && number >= 0n,
      "invalid value for 'min' module flag (expected constant non-negative integer)",
    );
  } else if (behavior === FlagBehavior.Max) {
    verifier.require(number !== undefined, "invalid value for 'max' module flag (expected constant integer)");
  } else if (behavior === FlagBehavior.Append || behavior === FlagBehavior.AppendUnique) {
    verifier.require(isNode(value), "invalid value for 'append'-type module flag (expected a metadata node)");
  }
  if (key === 'wchar_size' || key === 'SemanticInterposition')
    verifier.require(number !== undefined, `${key} metadata requires constant integer argument`);
  if (key === 'Linker Options')
    verifier.require(
      verifier.module.namedMetadata.has('llvm.linker.options'),
      "'Linker Options' named metadata no longer supported",
    );
  if (key === 'CG Profile') for (const edge of operandsOf(value)) checkProfileEdge(verifier, edge);
}

function checkRequirement(verifier: Verifier, requirement: Metadata | undefined): void {
  const [name, wanted] = operandsOf(requirement);
  verifier.require(
    operandsOf(requirement).length === 2,
    "invalid value for 'require' module flag (expected metadata pair)",
  );
  verifier.require(
    name?.kind === 'string',
    "invalid value for 'require' module flag (first value operand should be a string)",
  );
  const found = moduleFlagValue(verifier.module, name.value);
  verifier.require(found, 'invalid requirement on flag, flag is not present in module');
  const isMet = found === wanted || (wanted && 'value' in wanted && 'value' in found && wanted.value === found.value);
  verifier.require(isMet, 'invalid requirement on flag, flag does not have the required value');
}

function checkProfileEdge(verifier: Verifier, edge: Metadata | undefined): void {
  const [caller, callee, count] = operandsOf(edge);
  verifier.require(operandsOf(edge).length === 3, 'expected a MDNode triple');
  for (const end of [caller, callee]) {
    verifier.require(
      !end || (end.kind === 'value' && stripPointerCasts(end.value).kind === 'function'),
      'expected a Function or null',
    );
  }
  verifier.require(integerIn(count) !== undefined, 'expected an integer constant');
}

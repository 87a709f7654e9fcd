import { formerOperation } from '../dialects/former/operations.ts';
import { withFormerTypes } from '../dialects/former/types.ts';
import { llvmDialect } from '../dialects/llvm/llvm.ts';
import { genericDictionary, readFormerSizes } from '../dialects/llvm15/generic-form.ts';
import { MLIR15_DIALECTS } from '../dialects/llvm15/llvm15.ts';
import { Registry, type Dialect, type RegistryHooks } from '../ir/registry.ts';
import { PROPOSAL_DIALECTS } from '../proposals/proposals.ts';
import { withQuotedTypes } from '../versions/quoted-types.ts';
import { STOCK_DIALECTS } from './packages.ts';
import type { MlirVersion } from './request.ts';

const OLDER_SPELLINGS: RegistryHooks = { formerOperation, readGeneric: readFormerSizes };

/** The stock dialects, with those of `replacements` in their place. */
function dialectsWith(replacements: readonly Dialect[]): Dialect[] {
  const dialects = STOCK_DIALECTS.map((stock) => replacements.find(({ name }) => name === stock.name) ?? stock);
  const reading = (dialect: Dialect): Dialect => {
    if (dialect.name !== 'llvm') return dialect;
    const isToday = dialect === llvmDialect;
    return withQuotedTypes(withFormerTypes(dialect, !isToday), isToday ? 'opaque' : 'typed');
  };
  return [...dialects.map(reading), ...PROPOSAL_DIALECTS];
}

const REGISTRIES: Readonly<Record<MlirVersion, Registry>> = {
  22: new Registry('mlir-22', dialectsWith([]), OLDER_SPELLINGS),
  15: new Registry('mlir-15', dialectsWith(MLIR15_DIALECTS), {
    ...OLDER_SPELLINGS,
    genericDictionary,
    importsDeadCode: true,
  }),
};

export function registryOf(version: MlirVersion): Registry {
  return REGISTRIES[version];
}

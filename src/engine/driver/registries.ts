import { STOCK_DIALECTS } from '../dialects/dialects.ts';
import { Registry } from '../ir/registry.ts';
import { PROPOSAL_DIALECTS } from '../proposals/proposals.ts';
import type { MlirVersion } from './request.ts';

const REGISTRIES: Readonly<Record<MlirVersion, Registry>> = {
  22: new Registry('mlir-22', [...STOCK_DIALECTS, ...PROPOSAL_DIALECTS]),
  15: new Registry('mlir-15', [...STOCK_DIALECTS, ...PROPOSAL_DIALECTS]),
};

export function registryOf(version: MlirVersion): Registry {
  return REGISTRIES[version];
}

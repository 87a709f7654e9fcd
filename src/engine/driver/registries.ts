import { STOCK_DIALECTS } from '../dialects/dialects.ts';
import { Registry } from '../ir/registry.ts';
import type { MlirVersion } from './request.ts';

const REGISTRIES: Readonly<Record<MlirVersion, Registry>> = {
  22: new Registry('mlir-22', STOCK_DIALECTS),
  15: new Registry('mlir-15', STOCK_DIALECTS),
};

export function registryOf(version: MlirVersion): Registry {
  return REGISTRIES[version];
}

// In the app's build this takes the place of the engine's list (see vite.config.ts), so that the first load holds only
// what importing LLVM IR needs.
/* oxlint-disable no-restricted-imports */
import { IMPORT_PACKAGES } from '../engine/driver/import-packages.ts';

export let STOCK_PACKAGES = IMPORT_PACKAGES;

export function hasAllPackages(): boolean {
  return STOCK_PACKAGES !== IMPORT_PACKAGES;
}

export async function loadAllPackages(): Promise<void> {
  ({ STOCK_PACKAGES } = await import('../engine/driver/packages.ts'));
}

import { formerOperation } from '../dialects/former/operations.ts';
import { withFormerTypes } from '../dialects/former/types.ts';
import { llvmDialect } from '../dialects/llvm/llvm.ts';
import { genericDictionary, readFormerSizes } from '../dialects/llvm15/generic-form.ts';
import { MLIR15_DIALECTS } from '../dialects/llvm15/llvm15.ts';
import type { Package } from '../dialects/package.ts';
import { Registry, type Dialect, type RegistryHooks } from '../ir/registry.ts';
import { Catalog } from '../passes/catalog.ts';
import { expandProposals } from '../proposals/expand-proposals.ts';
import type { Diagnostics } from '../support/diagnostics.ts';
import { isSameList } from '../support/lists.ts';
import type { SourceFile } from '../support/span.ts';
import { TRANSFORMS } from '../transforms/transforms.ts';
import { withQuotedTypes } from '../versions/quoted-types.ts';
import { lowerAutomatically } from './lowering/auto-lowering.ts';
import { STOCK_PACKAGES } from './packages.ts';
import type { MlirVersion } from './request.ts';
import { readSideFiles, type SidePackages } from './side-packages.ts';
import { upgradePass } from './upgrade.ts';

const OLDER_SPELLINGS: RegistryHooks = { formerOperation, readGeneric: readFormerSizes };

/** The part of a request that says what it is to be read with. */
export interface EnvironmentRequest {
  /** Besides the stock ones. They hold functions, so they cannot be posted to a worker. */
  readonly packages?: readonly Package[];
  /** Dialects in IRDL. A diagnostic that points into one of these files has its name. */
  readonly dialectFiles?: readonly SourceFile[];
  /** Rules in PDLL, for `--apply-rules`. */
  readonly ruleFiles?: readonly SourceFile[];
}

/** Just that part, to hand on to another request. */
export function environmentOf({ packages, dialectFiles, ruleFiles }: EnvironmentRequest): EnvironmentRequest {
  return { packages, dialectFiles, ruleFiles };
}

/** Catalogs and registries never change, so the requests that bring no package share theirs. */
let shared: { packages: readonly Package[]; catalog: Catalog; registries: Map<MlirVersion, Registry> } | undefined;

/** The dialects and passes that one request works with. Nothing else in the engine knows which there are. */
export class Environment {
  readonly packages: readonly Package[];
  readonly catalog: Catalog;
  private readonly stock = STOCK_PACKAGES;
  private readonly sides: readonly SidePackages[];
  private readonly registries: Map<MlirVersion, Registry>;

  constructor({ packages = [], dialectFiles, ruleFiles }: EnvironmentRequest = {}) {
    const given = [...this.stock, ...packages];
    const dialects = readSideFiles('readDialectFiles', dialectFiles, given, registryOf);
    const rules = readSideFiles('readRuleFiles', ruleFiles, [...given, ...dialects.packages], registryOf);
    this.sides = [dialects, rules];
    this.packages = [...given, ...dialects.packages, ...rules.packages];
    const twin = shared && isSameList(shared.packages, this.packages) ? shared : undefined;
    const acrossDialects = [lowerAutomatically, expandProposals, upgradePass(() => this.registry(22))];
    this.catalog = twin?.catalog ?? new Catalog([TRANSFORMS, ...this.packages, { passes: acrossDialects }]);
    this.registries = twin?.registries ?? new Map();
    const isStock = this.packages.length === this.stock.length;
    if (isStock) shared = { packages: this.packages, catalog: this.catalog, registries: this.registries };
  }

  /** False in the app once more packages have been loaded than this was built from. */
  get isCurrent(): boolean {
    return this.stock === STOCK_PACKAGES;
  }

  /** Reports what reading the dialect files and rule files has found, and says whether they are free of errors. */
  checkSideFiles(diagnostics: Diagnostics): boolean {
    for (const side of this.sides) diagnostics.absorb(side.diagnostics);
    return this.sides.every((side) => !side.diagnostics.hasErrors);
  }

  registry(version: MlirVersion): Registry {
    let registry = this.registries.get(version);
    if (!registry) this.registries.set(version, (registry = this.build(version)));
    return registry;
  }

  private build(version: MlirVersion): Registry {
    if (version === 22) return registryOf(this.packages);
    const dialects = this.packages.flatMap((item) => item.dialects);
    // Only a dialect's first entry is replaced: later ones are what other packages add to it.
    const older = dialects.map((dialect) => {
      const isFirst = dialects.find(({ name }) => name === dialect.name) === dialect;
      return (isFirst && MLIR15_DIALECTS.find(({ name }) => name === dialect.name)) || dialect;
    });
    const llvm = older.find(({ name }) => name === 'llvm')!;
    return new Registry('mlir-15', withOlderTypes(older, llvm), {
      ...OLDER_SPELLINGS,
      genericDictionary,
      importsDeadCode: true,
    });
  }
}

function registryOf(packages: readonly Package[]): Registry {
  const dialects = packages.flatMap((item) => item.dialects);
  return new Registry('mlir-22', withOlderTypes(dialects, llvmDialect), OLDER_SPELLINGS);
}

/** Lets `llvm` read its types as earlier releases spelled them. */
function withOlderTypes(dialects: readonly Dialect[], llvm: Dialect): Dialect[] {
  const isToday = llvm === llvmDialect;
  const reading = withQuotedTypes(withFormerTypes(llvm, !isToday), isToday ? 'opaque' : 'typed');
  return dialects.with(dialects.indexOf(llvm), reading);
}

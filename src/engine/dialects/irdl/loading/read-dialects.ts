// From a person's files of IRDL to packages, one for each dialect.
import { Context } from '../../../ir/context.ts';
import type { OpDefinition } from '../../../ir/definition/op-definition.ts';
import type { Operation } from '../../../ir/operation.ts';
import type { Registry } from '../../../ir/registry.ts';
import { symbolNameOf } from '../../../ir/symbols.ts';
import { verify } from '../../../ir/verifier/verifier.ts';
import { Diagnostics } from '../../../support/diagnostics.ts';
import { hashText } from '../../../support/hash.ts';
import { LimitExceeded } from '../../../support/limits.ts';
import { inFile, NO_SPAN, type SourceFile, type Span } from '../../../support/span.ts';
import { STAND_IN_DIALECT } from '../../../syntax/parser/dialect-symbols.ts';
import { parseModule } from '../../../syntax/parser/module-parser.ts';
import { isUpstreamDialect } from '../../../syntax/upstream-names.ts';
import type { Package } from '../../package.ts';
import {
  AttributeDefinition,
  DialectDefinition,
  OperationDefinition,
  TypeDefinition,
} from '../operations/definitions.ts';
import { Attributes, Operands, Parameters, RegionConstraint, Regions, Results } from '../operations/parts.ts';
import { basesIn } from './bases.ts';
import { ownOperation, type DeclaredOperation, type ValueGroup } from './own-operations.ts';
import { endlessAmong, ownAttribute, ownType, type Parametrized } from './own-types.ts';
import { baseDefinedBy, childOf, ConstraintReader } from './read-constraints.ts';

interface DeclaredDialect {
  readonly name: string;
  readonly parametrized: readonly Parametrized[];
  readonly operations: readonly DeclaredOperation[];
}

const DEFINITIONS: readonly OpDefinition[] = [OperationDefinition, TypeDefinition, AttributeDefinition];

/** A file with errors defines nothing. */
export function readDialectFiles(
  files: readonly SourceFile[],
  registry: Registry,
  diagnostics: Diagnostics,
): Package[] {
  const taken = new Map<string, Span>();
  return files.flatMap((file) => {
    const found = new Diagnostics();
    let dialects: DeclaredDialect[] = [];
    try {
      dialects = readFile(file, registry, taken, found);
    } catch (error) {
      if (!(error instanceof LimitExceeded)) throw error;
      found.error('limit', error.span ?? NO_SPAN, error.message);
    }
    diagnostics.absorbFrom(file.name, found);
    return found.hasErrors ? [] : dialects.map(packageOf);
  });
}

/** As upstream, it passes over whatever stands outside of the dialects. `taken` holds the names of earlier ones. */
function readFile(
  file: SourceFile,
  registry: Registry,
  taken: Map<string, Span>,
  diagnostics: Diagnostics,
): DeclaredDialect[] {
  const module = parseModule(file.text, new Context(registry), diagnostics, { allowUnregistered: true });
  if (!verify(module, diagnostics) || diagnostics.hasErrors) return [];
  const dialects: Operation[] = [];
  module.walk((op) => op.definition === DialectDefinition && dialects.push(op));
  for (const dialect of dialects) {
    checkNameIsFree(dialect, registry, taken.get(symbolNameOf(dialect)!), diagnostics);
    taken.set(symbolNameOf(dialect)!, inFile(dialect.span, file.name));
    checkContents(dialect, diagnostics);
  }
  if (diagnostics.hasErrors) return [];

  const reader = new ConstraintReader(file, basesIn(registry), new Set(taken.keys()), diagnostics);
  const declared = dialects.map((dialect) => readDialect(dialect, reader));
  for (const { base, span } of endlessAmong(declared.flatMap(({ parametrized }) => parametrized))) {
    const notes = [{ message: 'an irdl.any_of with another alternative would let the recursion end' }];
    diagnostics.error('recursion', span, `'${base}' can never be written: its parameters nest without end`, { notes });
  }
  return declared;
}

function checkNameIsFree(
  dialect: Operation,
  registry: Registry,
  earlier: Span | undefined,
  diagnostics: Diagnostics,
): void {
  const name = symbolNameOf(dialect)!;
  if (earlier) {
    const notes = [{ message: 'it is first defined here', span: earlier }];
    diagnostics.error('redefinition', dialect.span, `redefinition of dialect '${name}'`, { notes });
  } else if (registry.dialects.has(name) || isUpstreamDialect(name) || name === STAND_IN_DIALECT)
    diagnostics.error('redefinition', dialect.span, `'${name}' is the name of a stock dialect, so choose another`);
}

/** Anything else would have no effect, although it looks as if it had. */
function checkContents(dialect: Operation, diagnostics: Diagnostics): void {
  const refuse = ({ span, name }: Operation, rule: string): void =>
    diagnostics.error('misplaced-definition', span, `'${name}' cannot stand here: ${rule}`);
  dialect.forEachChild((definition) => {
    if (!DEFINITIONS.includes(definition.definition))
      return refuse(definition, 'a dialect holds irdl.operation, irdl.type and irdl.attribute');
    definition.forEachChild((op) => {
      if (op.definition.dialect !== 'irdl' || op.definition === DialectDefinition)
        refuse(op, "a definition holds only IRDL's constraints and lists");
    });
  });
}

function readDialect(dialect: Operation, reader: ConstraintReader): DeclaredDialect {
  const parametrized: Parametrized[] = [];
  const operations: DeclaredOperation[] = [];
  dialect.forEachChild((definition) => {
    reader.readBody(definition);
    if (definition.definition === OperationDefinition) return void operations.push(readOperation(definition, reader));
    const list = childOf(definition, Parameters);
    const parameters = reader.partsOf(list?.names, list?.args);
    parametrized.push({ base: baseDefinedBy(definition), span: reader.spanOf(definition), parameters });
  });
  return { name: symbolNameOf(dialect)!, parametrized, operations };
}

function readOperation(definition: Operation, reader: ConstraintReader): DeclaredOperation {
  const groupsOf = (kind: typeof Operands): ValueGroup[] => {
    const list = childOf(definition, kind);
    return reader
      .partsOf(list?.names, list?.args)
      .map((part, index) => ({ ...part, variadicity: list!.variadicity[index] }));
  };
  const [attributes, regions] = [childOf(definition, Attributes), childOf(definition, Regions)];
  const named = reader.partsOf(attributes?.attributeValueNames, attributes?.attributeValues);
  return {
    name: `${symbolNameOf(definition.parentOp!)}.${symbolNameOf(definition)}`,
    span: reader.spanOf(definition),
    operands: groupsOf(Operands),
    results: groupsOf(Results),
    // Of two with one name, the last counts.
    attributes: [...new Map(named.map((part) => [part.name, part])).values()],
    regions: (regions?.args ?? []).map(({ definingOp }, index) => {
      const { numberOfBlocks, constrainedArguments, entryBlockArgs } = RegionConstraint.view(definingOp!);
      return {
        name: regions!.names[index],
        span: reader.spanOf(definingOp!),
        blockCount: numberOfBlocks,
        arguments: constrainedArguments ? entryBlockArgs.map((value) => reader.constraintOf(value)) : undefined,
      };
    }),
  };
}

function packageOf({ name, parametrized, operations }: DeclaredDialect): Package {
  const dialect = {
    name,
    operations: operations.map(ownOperation),
    types: parametrized.filter(({ base }) => base[0] === '!').map(ownType),
    attributes: parametrized.filter(({ base }) => base[0] === '#').map(ownAttribute),
    lacksLowering: true,
  };
  return { dialects: [dialect], hue: Math.abs(hashText(name)) % 360 };
}

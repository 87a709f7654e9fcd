// From a piece of a module, as people paste it, to a whole one and a list of what that took for granted.
import { Context } from '../../ir/context.ts';
import { Diagnostics, withOrigins, type Diagnostic } from '../../support/diagnostics.ts';
import { NO_SPAN, type Span } from '../../support/span.ts';
import { parseModule } from '../../syntax/parser/module-parser.ts';
import { Environment, type EnvironmentRequest } from '../environment.ts';
import { guarded } from '../guard.ts';
import type { Language, VersionChoice } from '../request.ts';
import { readSource, type SourceRequest } from '../source.ts';
import { dropAliveVerdict, readAlivePair } from './alive.ts';
import { quoteDemangledNames } from './demangled-names.ts';
import { linesOf } from './lines.ts';
import { closeCutFunction } from './llvm-cut.ts';
import { declareGlobals, declareTypes } from './llvm-declarations.ts';
import { dropMissingReferences } from './llvm-references.ts';
import { draftOf, wrapLooseLines } from './llvm-wrapping.ts';
import { defineLocations, defineStandIns, dropMissingLocations, missingAliases } from './mlir-aliases.ts';
import type { ParseDraft } from './mlir-draft.ts';
import { completeMlir } from './mlir-fragments.ts';
import { listed, Revision } from './revision.ts';
import { stripSurroundings } from './surroundings.ts';

export interface FragmentOptions extends EnvironmentRequest {
  readonly from: Language;
  readonly version?: VersionChoice;
  readonly allowUnregistered?: boolean;
}

export interface CompletedFragment {
  /** As it was given, where that has no errors or nothing can be done about them. */
  readonly text: string;
  /** Remarks, with spans in the given text. */
  readonly assumptions: readonly Diagnostic[];
  /** Whether `text` reads without errors. */
  readonly isWhole: boolean;
  /** Where an alias is missing and nothing can stand in for it: the errors that remain, with spans in the given text. */
  readonly obstacles?: readonly Diagnostic[];
  /** From a span in `text` to one in the given text. */
  readonly originOf: (span: Span) => Span;
}

/** It never throws. */
export function completeFragment(text: string, options: FragmentOptions): CompletedFragment {
  const { from: language, version = 'auto', allowUnregistered = false } = options;
  const faults = new Diagnostics();
  const completed = guarded(faults, () =>
    complete({ environment: new Environment(options), text, language, version, allowUnregistered }),
  );
  return (
    completed ?? { ...unchanged(text, false), assumptions: faults.list().filter(({ code }) => code === 'internal') }
  );
}

/** Does a job on the completed text, and leads its diagnostics back to the given one. */
export function onCompleted<Result extends { readonly diagnostics: readonly Diagnostic[] }>(
  text: string,
  options: FragmentOptions,
  job: (text: string) => Result,
): Result {
  const { text: completed, assumptions, obstacles, originOf } = completeFragment(text, options);
  const result = job(completed);
  if (obstacles) return { ...result, diagnostics: [...assumptions, ...obstacles] };
  if (completed === text && assumptions.length === 0) return result;
  const back = (span: Span): Span => (span.file !== undefined ? span : span.end === 0 ? NO_SPAN : originOf(span));
  return { ...result, diagnostics: [...assumptions, ...result.diagnostics.map((item) => withOrigins(item, back))] };
}

function unchanged(text: string, isWhole: boolean): CompletedFragment {
  return { text, assumptions: [], isWhole, originOf: (span) => span };
}

function complete(request: SourceRequest): CompletedFragment {
  const { text, language, environment } = request;
  const given = readSource(request, new Diagnostics());
  if (given.module) return unchanged(text, true);

  const revision = new Revision(text);
  if (language === 'llvm') dropAliveVerdict(revision);
  stripSurroundings(revision, language);
  if (linesOf(revision.text, language).every(({ code }) => code === '')) return unchanged(text, false);
  if (language === 'llvm') {
    completeLlvm(revision);
    return outcomeOf(revision, request);
  }
  const stripped = outcomeOf(revision, request);
  if (stripped.isWhole) return stripped;
  const registry = environment.registry(given.version);
  return withAliases(revision, request, (draft) =>
    parseModule(draft, new Context(registry), new Diagnostics(), { allowUnregistered: true }),
  );
}

function outcomeOf(revision: Revision, request: SourceRequest): CompletedFragment {
  const { text, assumptions } = revision;
  if (text === request.text) return unchanged(text, false);
  const isWhole = !!readSource({ ...request, text }, new Diagnostics()).module;
  return { text, assumptions, isWhole, originOf: (span) => revision.originOf(span) };
}

/** Completes MLIR with stand-ins for its missing aliases, or where those do not read, up to the aliases. */
function withAliases(revision: Revision, request: SourceRequest, parse: ParseDraft): CompletedFragment {
  dropMissingLocations(revision);
  const missing = missingAliases(revision.text);
  defineLocations(revision, missing);
  const hopeful = revision.copy();
  defineStandIns(hopeful, missing);
  completeMlir(hopeful, parse);
  const outcome = outcomeOf(hopeful, request);
  if (outcome.isWhole || [...missing.values()].every((role) => role === 'location')) return outcome;

  completeMlir(revision, parse);
  const found = new Diagnostics();
  readSource({ ...request, text: revision.text }, found);
  const nameAt = ({ span }: Diagnostic): string => revision.text.slice(span.start, span.end);
  const lacking = found.list().filter((item) => item.code === 'undefined-alias' && missing.has(nameAt(item)));
  if (lacking.length === 0) return outcome;
  const [names, others] = [listed(lacking.map(nameAt)), new Set(lacking.slice(1))];
  const message = `the fragment lacks the definition of ${names}, whose meaning cannot be guessed`;
  const notes = [{ message: 'MLIR prints aliases above the module: paste those lines too' }];
  const originOf = (span: Span): Span => revision.originOf(span);
  const obstacles = found
    .list()
    .filter((item) => item.severity === 'error' && !others.has(item))
    .map((item) => withOrigins(item === lacking[0] ? { ...item, message, notes } : item, originOf));
  return { text: revision.text, assumptions: revision.assumptions, isWhole: false, obstacles, originOf };
}

/** Each step lets the parser see more: an instruction that indexes an unknown struct has no type, for one. */
function completeLlvm(revision: Revision): void {
  readAlivePair(revision);
  quoteDemangledNames(revision);
  closeCutFunction(revision);
  dropMissingReferences(revision);
  declareTypes(revision, draftOf(revision.text));
  wrapLooseLines(revision);
  declareGlobals(revision);
}

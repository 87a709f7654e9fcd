// What a caller asks of the engine and what it gets back. All of it is plain data, fit to post to a worker.
import type { Diagnostic } from '../support/diagnostics.ts';
import type { EnvironmentRequest } from './environment.ts';

export type Language = 'llvm' | 'mlir';
export type MlirVersion = 22 | 15;
export type VersionChoice = MlirVersion | 'auto';
export type View = 'readable' | 'exact';

export interface ConversionRequest extends EnvironmentRequest {
  readonly text: string;
  readonly language: Language;
  readonly version: VersionChoice;
  readonly view: View;
  /**
   * The passes to run, each a flag as `mlir-opt` takes it: `--cse`, `--convert-index-to-llvm=index-bitwidth=32`.
   * `auto` picks what the module needs to reach the LLVM dialect, which for LLVM IR is nothing.
   */
  readonly pipeline: readonly string[] | 'auto';
}

/** The module at one point of the pipeline. Stage 0 is the module as parsed or imported. */
export interface Stage {
  /** The flag of the pass that led here. Absent for stage 0. */
  readonly flag: string | undefined;
  /** Which entry of the pipeline that was. Absent for stage 0 and for a stage that the engine put in itself. */
  readonly step: number | undefined;
  /** Where that pass runs a script, the step of it that led here. */
  readonly scriptStep?: ScriptStep;
  readonly changed: boolean;
  /** The number of operations in each dialect, largest first. */
  readonly counts: readonly (readonly [dialect: string, count: number])[];
}

export interface ScriptStep {
  /** A short one, such as `tile_using_for`. */
  readonly name: string;
  readonly summary: string;
}

export interface DialectColour {
  readonly name: string;
  /** In degrees of OKLCH. Without one, it is grey. */
  readonly hue: number | undefined;
}

export interface ConversionSummary {
  readonly version: MlirVersion;
  /** One sentence on why `auto` chose that version. */
  readonly versionReason: string;
  /** Whether the source has something that stock tools refuse because it was only proposed. */
  readonly usesProposal: boolean;
  /** Their spans point into the request's text, unless they name one of its files. */
  readonly diagnostics: readonly Diagnostic[];
  /** The pipeline that was asked for, or the one that `auto` picked. */
  readonly pipeline: readonly string[];
  /** Empty where the source has errors. After a pass has failed, the stages before it. */
  readonly stages: readonly Stage[];
  /** Every dialect of the request's packages, from the highest level to the lowest. */
  readonly dialects: readonly DialectColour[];
  /** The dialects of the last stage's operations that no package defines or lowers. With any, there is no LLVM IR, and no error. */
  readonly foreignDialects: readonly string[];
  /** The entry of the pipeline that failed, if one did. */
  readonly failedStep: number | undefined;
}

/** What a list of passes shows about each. */
export interface PassInfo {
  /** Without the dashes. */
  readonly name: string;
  readonly summary: string;
}

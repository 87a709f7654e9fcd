import type { ChangeReason } from '../../ir/reasons.ts';
import type { PrintedText } from '../../support/span.ts';
import type { Conversion } from '../conversion.ts';
import type { Environment } from '../environment.ts';
import type { ConversionRequest, ConversionSummary } from '../request.ts';

/** One of the texts that a conversion can print: its export, or a stage in either language. */
export type Printout = 'export' | `${'mlir' | 'llvm'} ${number}`;

/** What was shown of a text without errors, with which later ones are compared. It holds no IR, which is large. */
export interface Baseline {
  readonly request: ConversionRequest;
  readonly environment: Environment;
  readonly summary: ConversionSummary;
  /** Whether parsing it gave not even a remark. */
  readonly isParsedQuietly: boolean;
  readonly citesSourceLines: boolean;
  /** Without a text where there is no export. */
  readonly prints: ReadonlyMap<Printout, PrintedText | undefined>;
  readonly reasons: readonly (readonly ChangeReason[])[];
}

export function printOf(conversion: Conversion, printout: Printout): PrintedText | undefined {
  const [form, stage] = printout.split(' ');
  if (form === 'export') return conversion.llvm();
  return form === 'mlir' ? conversion.mlir(Number(stage)) : conversion.llvmAt(Number(stage));
}

export function hasErrors({ diagnostics }: ConversionSummary): boolean {
  return diagnostics.some(({ severity }) => severity === 'error');
}

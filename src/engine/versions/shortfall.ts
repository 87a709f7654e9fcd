// Why an import to MLIR 15 is not good enough for Auto.
import { KEPT_PREFIX } from '../dialects/llvm/kept.ts';
import type { Operation } from '../ir/operation.ts';
import type { Diagnostics } from '../support/diagnostics.ts';
import type { Span } from '../support/span.ts';
import { NO_FORM } from './downgrade/downgrader.ts';

export interface Shortfall {
  /** Completes "MLIR 15 has no form for ...". */
  readonly what: string;
  readonly span: Span;
}

/** These kept attributes do not count against MLIR 15: every compiler's output has them. */
const BOOKKEEPING = ['source_filename', 'named_metadata', 'definitions'].map((name) => KEPT_PREFIX + name);

const DESCRIPTIONS: Readonly<Record<string, string>> = {
  ordering: 'an atomic load or store',
  syncscope: 'a synchronization scope',
  volatile_: 'a volatile atomic operation',
  weak: "a weak 'cmpxchg'",
  arg_attrs: "an argument's ABI attributes",
  argument_attributes: "an argument's ABI attributes",
  res_attrs: "a result's ABI attributes",
  attributes: "a call's attributes",
  CConv: 'the calling convention of a call',
  TailCallKind: "'musttail' or 'notail'",
  var_callee_type: 'an indirect call of a variadic function',
  visibility_: 'visibility',
  unnamed: 'a numbered global',
  module_asm: 'module-level assembly',
  zero: "'none' or a very large 'zeroinitializer'",
  alias: 'an alias',
  comdat: 'a comdat',
  metadata: 'attached metadata that bears on behaviour',
  personality: 'a personality that is not a plain function',
  no_inline: "'noinline' on a call",
  always_inline: "'alwaysinline' on a call",
  section: "a function's section",
  alignment: 'the alignment of a function or an atomic operation',
};

/** `module` is the import, and `diagnostics` all that was said about it. */
export function shortfallOf(module: Operation, diagnostics: Diagnostics): Shortfall | undefined {
  const found: Shortfall[] = [];
  for (const { code, severity, span, message } of diagnostics.list()) {
    if (code === 'dropped-debug-info') return { what: 'debug info', span };
    if (severity !== 'error') continue;
    // The importer's own refusals hold in either version.
    if (code === 'unsupported') return undefined;
    const what =
      code === NO_FORM.code ? message.slice(NO_FORM.prefix.length) : `the ${/'[^']*'/.exec(message)?.[0] ?? 'code'}`;
    found.push({ what, span });
  }
  if (found.length > 0) return found[0];
  module.walk((op) => {
    // The placeholder for a `ppc_fp128` literal has the right bits in either version.
    if (op.name === 'llvm.bitcast') return;
    for (const name of op.attributes.keys()) {
      if (!name.startsWith(KEPT_PREFIX) || (op === module && BOOKKEEPING.includes(name))) continue;
      const short = name.slice(KEPT_PREFIX.length);
      found.push({ what: DESCRIPTIONS[short] ?? `'${short.replaceAll('_', ' ').trim()}'`, span: op.span });
    }
  });
  return found.at(0);
}

import { listPasses } from '../engine/index.ts';
import type { Command } from './arguments.ts';

const USAGE = `Lowerdeck: a playground and tools for LLVM IR and MLIR.

  lowerdeck [--port=N]                         serve the playground on this computer
  lowerdeck translate --import-llvm [FILE]     LLVM IR to MLIR
  lowerdeck translate --mlir-to-llvmir [FILE]  MLIR to LLVM IR
  lowerdeck opt [--PASS ...] [FILE]            run passes on either language; 'opt --help' lists them
  lowerdeck run [--PASS ...] [FILE]            run either language, from main or --entry=NAME --arg=VALUE ...
  lowerdeck cost [--PASS ...] [FILE]           count what such a run does, by line, in a model of a machine;
                                               --cache=BYTES (4096), --format=table|json
  lowerdeck compare [FILE]                     check that @tgt refines @src, or --tgt-fn=NAME and --src-fn=NAME
  lowerdeck check FOLDER                       mark its files by --tests=FOLDER or --lesson=FILE [--step=N];
                                               --format=table|json|csv, --seconds=N for each run
  lowerdeck link [--PASS ...] [FILE]           print a permalink; --base=URL names the playground

With no FILE, or with -, it reads standard input.

  -o FILE                       write the output to a file
  --mlir-version=auto|22|15     15 keeps typed pointers
  --readable                    keep the source's names, and move long attributes into aliases
  --complete                    complete a fragment first, and say what was assumed
  --link=FILE                   let 'run', 'cost', 'compare' or 'check' link a module, such as a runtime; once for each
  --irdl-file=FILE              dialects in IRDL, for 'opt', 'run', 'cost' and 'link'
  --pdll-file=FILE              the rules in PDLL that --apply-rules applies
  -S                            let 'opt' print LLVM IR
  -p, --pass-pipeline=PIPELINE  as in 'builtin.module(func.func(cse))'
  -passes=PIPELINE              LLVM's passes, as in 'sroa,function(gvn,adce)'; they need not print opt's bytes
  --mlir-print-debuginfo        print locations
  --mlir-print-op-generic       print the generic form
  --mlir-print-local-scope      print no aliases
  --mlir-print-ir-after-all     dump the IR after each pass; also -before-all, -after=PASS and so on
  --mlir-timing                 time the passes
  --verify-diagnostics          check the '// expected-error {{...}}' comments
  --allow-unregistered-dialect  let unknown dialects pass through
  --split-input-file            treat each piece between '// -----' lines by itself
  --help, --version
`;

export function helpText(command: Command): string {
  if (command !== 'opt') return USAGE;
  const passes = listPasses().map(({ name, summary }) => `  --${name}\n      ${summary}\n`);
  return `${USAGE}\nPasses:\n${passes.join('')}`;
}

// What LLVM's passes share: their place in the catalog, and the functions that they leave alone.
import { Callable } from '../../../ir/interfaces/call.ts';
import type { Operation } from '../../../ir/operation.ts';
import { symbolNameOf, SymbolTables } from '../../../ir/symbols.ts';
import { symbolText } from '../../../ir/text/names.ts';
import { LLVM_PASS_PREFIX } from '../../../passes/llvm-pipeline-syntax.ts';
import type { OptionValues, PassOptions } from '../../../passes/options.ts';
import type { Pass, PassContext } from '../../../passes/pass.ts';
import type { Diagnostics } from '../../../support/diagnostics.ts';
import { FunctionEditor } from '../../../transforms/scalar/function-editor.ts';
import { PoisonValue } from '../attributes.ts';
import { Func } from '../operations.ts';

/** `name` is as `opt -passes=` has it, and the options are its parameters. */
export function defineLlvmPass<const Options extends PassOptions = Record<never, never>>(
  pass: Pass<Options>,
): Pass<Options> {
  const summary = `${pass.summary} It follows LLVM's pass, but need not print opt's bytes.`;
  const run: Pass<Options>['run'] = (root, options, context) => {
    // The code that it shares with MLIR's passes would remark on where it differs from them.
    root.context.diagnostics = undefined;
    return pass.run(root, options, context);
  };
  return { ...pass, name: LLVM_PASS_PREFIX + pass.name, summary, run };
}

interface FunctionPass<Options extends PassOptions> extends Omit<Pass<Options>, 'run'> {
  /** It has changed the function if it has used the editor to, or says so. */
  run(editor: FunctionEditor, options: OptionValues<Options>, context: PassContext): boolean | void;
}

/** One that takes each function by itself. */
export function defineLlvmFunctionPass<const Options extends PassOptions = Record<never, never>>(
  pass: FunctionPass<Options>,
): Pass<Options> {
  return defineLlvmPass({
    ...pass,
    isFunctionLocal: true,
    run(root, options, context) {
      const shared = { analyses: context.analyses, symbols: new SymbolTables() };
      const poison = PoisonValue.create(root.context, undefined);
      const outcomes = functionsToOptimize(root, context.diagnostics).map((func) => {
        const editor = new FunctionEditor({ ...shared, func, poison });
        return pass.run(editor, options, context) === true || editor.hasChanged;
      });
      return outcomes.includes(true);
    },
  });
}

/** The definitions in `root` that LLVM's passes may change. A remark tells of the others. */
export function functionsToOptimize(root: Operation, diagnostics: Diagnostics): Operation[] {
  const [chosen, optedOut, foreign]: Operation[][] = [[], [], []];
  const visit = (op: Operation): void => {
    if (!Callable.of(op)?.first) return op.has('symbolTable') ? op.forEachChild(visit) : undefined;
    const func = Func.match(op);
    (func ? (func.optimize_none ? optedOut : chosen) : foreign).push(op);
  };
  visit(root);
  const remarkOn = (skipped: readonly Operation[], code: string, reason: string): void => {
    if (skipped.length === 0 || diagnostics.hasSaid(code)) return;
    const others = skipped.length > 1 ? ` and ${skipped.length - 1} more` : '';
    const message = `LLVM's passes skip ${symbolText(symbolNameOf(skipped[0]) ?? '')}${others}: ${reason}`;
    diagnostics.remark(code, skipped[0].span, message);
  };
  remarkOn(
    optedOut,
    'optnone',
    "'optnone' forbids them, which clang adds at -O0 unless given -Xclang -disable-O0-optnone",
  );
  remarkOn(foreign, 'not-llvm-function', "they work on 'llvm.func', so lower the module first");
  return chosen;
}

// `-passes=` strings, as opt reads them.
import { PipelineReader, PipelineSyntaxError, type PassRequest } from './pipeline-reader.ts';

/** Starts the names of LLVM's passes in the catalog. It keeps them from MLIR's, and makes `--NAME` a flag of opt's. */
export const LLVM_PASS_PREFIX = 'passes=';

const ADAPTORS = ['module', 'cgscc', 'function', 'loop', 'loop-mssa'];

/** What opt calls a pass of the catalog. Nothing for one of MLIR's. */
export function llvmPassName(name: string): string | undefined {
  return name.startsWith(LLVM_PASS_PREFIX) ? name.slice(LLVM_PASS_PREFIX.length) : undefined;
}

/** Adaptors leave no trace: each pass knows what it runs on, and goes through the whole module before the next starts. */
export class LlvmPipelineReader extends PipelineReader {
  all(): PassRequest[] {
    this.elements(0);
    return this.finish();
  }

  private elements(depth: number): void {
    this.checkDepth(depth);
    do {
      const name = this.name('the name of a pass');
      const options = this.bracketed('<>').replaceAll(';', ' ');
      if (!this.accept('(')) this.requests.push({ name: LLVM_PASS_PREFIX + name, options, anchors: [] });
      else if (!ADAPTORS.includes(name))
        throw new PipelineSyntaxError(`'${name}(...)' is not supported: the adaptors are ${ADAPTORS.join(', ')}`);
      else if (!this.accept(')')) {
        this.elements(depth + 1);
        if (!this.accept(')')) throw this.expected("',' or ')'");
      }
    } while (this.accept(','));
  }
}

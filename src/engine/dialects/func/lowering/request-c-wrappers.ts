import { UNIT } from '../../../ir/attributes/builtin-attributes.ts';
import { Rewriter } from '../../../ir/rewriter.ts';
import { definePass } from '../../../passes/pass.ts';
import { Func } from '../operations.ts';
import { EMIT_C_INTERFACE } from './c-interface.ts';

export const llvmRequestCWrappers = definePass({
  name: 'llvm-request-c-wrappers',
  className: 'LLVMRequestCWrappersPass',
  summary: 'Marks every function llvm.emit_c_interface, so that its lowering adds a twin that C can call.',
  run(root) {
    const rewriter = new Rewriter(root.context);
    root.walk((op) => {
      if (op.definition === Func && op.attribute(EMIT_C_INTERFACE) !== UNIT)
        rewriter.modify(op, () => op.setAttribute(EMIT_C_INTERFACE, UNIT));
    });
    return rewriter.hasChanged;
  },
});

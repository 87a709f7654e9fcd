import type { Operation } from '../../ir/operation.ts';
import { Rewriter } from '../../ir/rewriter.ts';
import { definePass } from '../../passes/pass.ts';
import { TransformFailure } from './failure.ts';
import { ScriptRun } from './interpreter/script-run.ts';
import { NamedSequence } from './operations/sequences.ts';

export const transformInterpreter = definePass({
  name: 'transform-interpreter',
  className: 'InterpreterPass',
  summary: 'Runs the script of the transform dialect that the module holds.',
  run(root, _options, context) {
    const { diagnostics } = context;
    let entry: Operation | undefined;
    root.walk((op) => {
      if (NamedSequence.match(op)?.sym_name === '__transform_main') entry ??= op;
    });
    if (!entry) {
      diagnostics.error('transform', root.span, 'could not find a nested named sequence with name: __transform_main');
      return false;
    }
    const { revision } = root.context;
    try {
      new ScriptRun(root, context).run(entry.regions[0].first!, [[root]]);
    } catch (error) {
      if (!(error instanceof TransformFailure)) throw error;
      diagnostics.error('transform', (error.step ?? entry).span, error.message, { notes: error.notes });
    }
    return root.context.revision !== revision;
  },
});

export const eraseSchedule = definePass({
  name: 'test-transform-dialect-erase-schedule',
  summary: 'Erases the script of the transform dialect, which cannot be lowered.',
  needsModule: true,
  run(root) {
    const rewriter = new Rewriter(root.context);
    root.walk((op) => {
      if (op.definition.dialect === 'transform') rewriter.erase(op);
    });
    return rewriter.hasChanged;
  },
});

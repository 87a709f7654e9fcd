import { integerAttr, stringAttr } from '../../ir/attributes/builtin-attributes.ts';
import type { Block } from '../../ir/block.ts';
import type { Operation } from '../../ir/operation.ts';
import { Rewriter } from '../../ir/rewriter.ts';
import { I64 } from '../../ir/types/builtin-types.ts';
import { booleanOption, listOption, textOption } from '../../passes/options.ts';
import { definePass } from '../../passes/pass.ts';
import { toByteString } from '../../support/byte-string.ts';
import { TARGET_TAG } from './attributes.ts';
import { definite, noteAt, TransformFailure } from './failure.ts';
import { ScriptRun } from './interpreter/script-run.ts';
import { NamedSequence } from './operations/sequences.ts';
import { OperationType, payloadKindOf, type Payload } from './types.ts';

const MAIN = '__transform_main';

export const transformInterpreter = definePass({
  name: 'transform-interpreter',
  className: 'InterpreterPass',
  summary: 'Runs the script of the transform dialect that the module holds.',
  options: {
    'entry-point': textOption('The named sequence to run.', MAIN),
    'debug-payload-root-tag': textOption('Applies the script to the operation with this transform.target_tag.'),
    'debug-bind-trailing-args': listOption(
      'What the further arguments hold: the operations of a name, with ^ their results, or #1;2 for integers.',
    ),
    'disable-expensive-checks': booleanOption('Lets a handle be used after another one to its operations is consumed.'),
  },
  lowering: {
    dialect: 'transform',
    produces: [],
    isNeededFor: (op) => isSequenceNamed(op, MAIN),
    runsOnce: true,
    optionsFor: bindingsFromTypes,
  },
  run(root, options, context) {
    const { revision } = root.context;
    const [entry] = root.findAll((op) => isSequenceNamed(op, options['entry-point']));
    try {
      const body = entry?.regions[0].first;
      if (!body) throw definite(`could not find a nested named sequence with name: ${options['entry-point']}`);
      const payloadRoot = taggedRoot(root, options['debug-payload-root-tag']);
      const inputs = bindArguments(body, payloadRoot, options['debug-bind-trailing-args']);
      new ScriptRun(payloadRoot, context, !options['disable-expensive-checks']).run(body, inputs);
    } catch (error) {
      if (!(error instanceof TransformFailure)) throw error;
      context.diagnostics.error('transform', (error.step ?? entry ?? root).span, error.message, { notes: error.notes });
    }
    return root.context.revision !== revision;
  },
});

export const eraseSchedule = definePass({
  name: 'test-transform-dialect-erase-schedule',
  summary: 'Erases the script of the transform dialect, which cannot be lowered.',
  needsModule: true,
  lowering: { dialect: 'transform', produces: [] },
  run(root, _options, { diagnostics, earlierFlags }) {
    const rewriter = new Rewriter(root.context);
    const isOfScript = (op: Operation | undefined): boolean => op?.definition.dialect === 'transform';
    const script = root.findAll((op) => isOfScript(op) && !isOfScript(op.parentOp));
    if (script.length > 0 && !earlierFlags.some((flag) => flag.includes(transformInterpreter.name))) {
      const message = `the script is erased without having run: --${transformInterpreter.name} runs the sequence @${MAIN}`;
      diagnostics.remark('unused-script', script[0].span, message);
    }
    for (const op of script.reverse()) if (!op.isUsed) rewriter.erase(op);
    return rewriter.hasChanged;
  },
});

function isSequenceNamed(op: Operation, name: string): boolean {
  return NamedSequence.match(op)?.sym_name === name;
}

/** An argument of the type `!transform.op<"name">` can only be meant to hold the operations of that name. */
function bindingsFromTypes(pending: readonly Operation[]): string | undefined {
  const entry = NamedSequence.match(pending.find((op) => isSequenceNamed(op, MAIN)));
  const names = entry?.function_type.inputs.slice(1).map((type) => OperationType.match(type) ?? '') ?? [];
  const areAllNamed = names.length > 0 && names.every((name) => /^[\w.]+$/.test(name));
  return areAllNamed ? `debug-bind-trailing-args=${names.join(',')}` : undefined;
}

function taggedRoot(root: Operation, tag: string): Operation {
  if (tag === '') return root;
  const wanted = stringAttr(root.context, toByteString(tag));
  const tagged = root.findAll((op) => op.attribute(TARGET_TAG) === wanted);
  if (tagged.length === 0) throw definite(`could not find the operation with ${TARGET_TAG}="${tag}" attribute`);
  if (tagged.length === 1) return tagged[0];
  throw definite(`repeated operation with the target tag '${tag}'`, ...tagged.map((op) => noteAt(op, 'tagged here')));
}

function bindArguments(body: Block, root: Operation, bindings: readonly string[]): Payload[][] {
  const [first, ...others] = body.arguments;
  if (!first || payloadKindOf(first.type) !== 'operation')
    throw definite('the entry point has to take a handle to operations first');
  if (others.length !== bindings.length) {
    throw definite(
      `operation expects ${others.length} extra value bindings, but ${bindings.length} were provided to the interpreter`,
      {
        message:
          'name the operations that each further argument holds, as in --transform-interpreter=debug-bind-trailing-args=linalg.matmul',
      },
    );
  }
  const lists = bindings.map((binding, index): Payload[] => {
    const kind = /^#-?\d+(;-?\d+)*$/.test(binding) ? 'parameter' : binding.startsWith('^') ? 'value' : 'operation';
    if (kind !== payloadKindOf(others[index].type))
      throw definite(`'${binding}' does not fit the type of argument #${index + 1}`);
    if (kind === 'parameter')
      return binding
        .slice(1)
        .split(';')
        .map((digits) => integerAttr(root.context, I64, BigInt(digits)));
    const ops = root.findAll(({ name }) => name === binding.replace(/^\^/, ''));
    return kind === 'value' ? ops.flatMap(({ results }) => results) : ops;
  });
  return [[root], ...lists];
}

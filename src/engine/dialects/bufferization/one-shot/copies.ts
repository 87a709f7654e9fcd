// The copies that the analysis calls for, and their insertion as `bufferization.alloc_tensor`.
import { remarkOnDeparture } from '../../../ir/departures.ts';
import {
  BufferizationFailure,
  isTensor,
  type Bufferizer,
  type Oversight,
} from '../../../ir/interfaces/bufferizable.ts';
import type { Operation } from '../../../ir/operation.ts';
import type { Value } from '../../../ir/value.ts';
import * as tensor from '../../tensor/operations.ts';
import { ToBuffer, ToTensor } from '../operations.ts';
import type { Analysis, Obstacle } from './analysis.ts';
import type { Settings } from './settings.ts';
import type { TensorOperand } from './tensor-graph.ts';

export interface Copy {
  readonly operand: TensorOperand;
  /** A view is copied in place of its source, since it may be much smaller. */
  readonly view: Value | undefined;
  /** Where nothing would read them, a new buffer is enough. */
  readonly keepsContents: boolean;
  readonly cause: Obstacle | { readonly kind: 'carried' | 'unanalysed' | 'outside-function' };
  /** Where upstream would make no copy. */
  readonly oversight?: Oversight;
}

/** Refuses what the analysis would get wrong. */
export function checkAssumptions({ graph }: Analysis): void {
  for (const op of graph.operations) {
    const model = graph.modelOf(op);
    if (model && op.isUsed && ToTensor.match(op)?.restrict === false) {
      const advice =
        "write 'restrict' after the buffer, to promise that no other tensor is made from it. If an earlier '--one-shot-bufferize' made this operation, give that the option 'bufferize-function-boundaries'";
      throw new BufferizationFailure(
        op,
        'to_tensor ops without `restrict` are not supported by One-Shot Analysis',
        advice,
      );
    }
  }
}

/** Without the option, a loop allocates nothing that outlives an iteration. */
export function checkLoops(analysis: Analysis, settings: Settings): void {
  if (settings.allowsAllocationsFromLoops) return;
  for (const loop of analysis.graph.operations) {
    for (const { terminator, operand, argument } of analysis.graph.modelOf(loop)?.carried?.(analysis) ?? []) {
      if (argument && analysis.areEquivalent(terminator.operand(operand), argument)) continue;
      throw new BufferizationFailure(
        terminator,
        `operand #${operand} is not equivalent to the corresponding iter bbArg`,
        "the loop would hand on another buffer than the one that it carries, which the option 'allow-return-allocs-from-loops' permits",
      );
    }
  }
}

/** In the order in which they are made. */
export function plannedCopies(analysis: Analysis): Copy[] {
  const { graph } = analysis;
  const departures = analysis.departures();
  return graph.operations.flatMap((op) => {
    const model = graph.modelOf(op);
    if (!model) return [];
    const copies = graph.operandsOf(op).flatMap((operand): Copy[] => {
      const cause = analysis.obstacles.get(operand);
      if (!cause || operand.access.constraint) return [];
      const keepsContents = graph.needsContents(operand) && graph.definitionsOf(operand.value).length > 0;
      const oversight = departures.has(operand) ? cause.oversight : undefined;
      const overlookedRead = keepsContents ? operand.access.overlookedRead : undefined;
      return [
        {
          operand,
          view: viewMadeFrom(operand, analysis),
          keepsContents,
          cause,
          oversight: oversight ?? overlookedRead,
        },
      ];
    });
    for (const { terminator, operand: index, needsCopy, oversight } of model.carried?.(analysis) ?? []) {
      const operand = graph.operandsOf(terminator).find((each) => each.index === index)!;
      if (needsCopy)
        copies.push({
          operand,
          view: undefined,
          keepsContents: true,
          cause: { kind: 'carried' },
          oversight: oversight ?? analysis.aliasSetOf(operand.value).oversight,
        });
    }
    return copies;
  });
}

/** What is safe without an analysis. `analysis` need not have decided. */
export function copiesBeforeWrites({ graph }: Analysis): Copy[] {
  const isCopied = ({ owner, access }: TensorOperand): boolean =>
    !!access.writes && !access.constraint && owner.definition !== ToBuffer && !!graph.modelOf(owner);
  return graph.operands.filter(isCopied).map((operand) => ({
    operand,
    view: undefined,
    keepsContents: !!operand.access.reads,
    cause: { kind: 'unanalysed' },
  }));
}

/** Upstream analyses only what is in a function, and copies every operand of what stands beside the functions. */
export function copiesOfAllOperands(analysis: Analysis, operands: readonly TensorOperand[]): Copy[] {
  const { graph } = analysis;
  return operands
    .filter((operand) => graph.modelOf(operand.owner) && isCopyable(operand))
    .map((operand) => ({
      operand,
      view: viewMadeFrom(operand, analysis),
      keepsContents: graph.needsContents(operand),
      cause: { kind: 'outside-function' },
    }));
}

function isCopyable({ value, access }: TensorOperand): boolean {
  return !access.constraint && isTensor(value) && value.type.isRanked;
}

function viewMadeFrom({ access, aliases }: TensorOperand, { graph }: Analysis): Value | undefined {
  if (access.writes || aliases.length !== 1) return undefined;
  const [{ value }] = aliases;
  return value.definingOp && isTensor(value) && value.type.isRanked && graph.sourcesOf(value).length === 1
    ? value
    : undefined;
}

export function insertCopies(copies: readonly Copy[], bufferizer: Bufferizer): void {
  for (const { operand, view, keepsContents, oversight } of copies) {
    const { owner, index } = operand;
    if (oversight) remarkOnDeparture(owner, oversight.kind, oversight.fault);
    const contents = keepsContents ? 'copied' : 'undefined';
    bufferizer.startAt(owner);
    if (view) redirectUses(view, bufferizer.after(owner).allocateLike(view, contents).definingOp!);
    else owner.setOperand(index, bufferizer.allocateLike(owner.operand(index), contents));
  }
}

/** The sizes of the copy may come from the view itself. */
function redirectUses(view: Value, allocation: Operation): void {
  for (const { owner, index } of view.uses())
    if (owner !== allocation && owner.definition !== tensor.Dim) owner.setOperand(index, allocation.soleResult!);
}

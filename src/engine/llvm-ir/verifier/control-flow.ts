// Phis, and the rule that a definition dominates its uses.
import type { Note } from '../../support/diagnostics.ts';
import { DominatorTree } from '../../support/dominator-tree.ts';
import { ScratchPositions } from '../../support/flow-order.ts';
import type { Span } from '../../support/span.ts';
import { fromByteString } from '../../support/byte-string.ts';
import { blockSpan, operandSpan, successorsOf, type Instruction } from '../model/instructions.ts';
import type { Block } from '../model/module.ts';
import type { Value } from '../model/values.ts';
import { terminatorOf, type Body, type BodyVerifier } from './body-verifier.ts';

function describe({ name }: Block): string {
  return name === '' ? 'this block' : `'%${fromByteString(name)}'`;
}

export function checkPhi(verifier: BodyVerifier, phi: Instruction): void {
  const { block, position } = verifier;
  verifier.require(
    position === 0 || block.instructions[position - 1].opcode === 'phi',
    'PHI nodes not grouped at top of basic block!',
  );
  verifier.require(phi.type.kind !== 'token', 'PHI nodes cannot have token type!');
  const { predecessors } = block;
  const isPlain =
    predecessors.length <= 2 && predecessors.length === phi.blocks.length && predecessors[0] !== predecessors[1];
  if (isPlain && predecessors.every((predecessor) => phi.blocks.includes(predecessor))) return;

  // A wrong branch is reported once, however many phis it makes invalid.
  const refuseEdges = (message: string, span: Span, notes: readonly Note[]): void => {
    if (verifier.isNew('edges', block)) verifier.fail(message, span, { notes });
  };
  const edgesLeft = new Map<Block, number>();
  for (const predecessor of predecessors) edgesLeft.set(predecessor, (edgesLeft.get(predecessor) ?? 0) + 1);
  const values = new Map<Block, Value>();
  const countMessage = 'PHINode should have one entry for each predecessor of its parent basic block!';
  for (const [index, source] of phi.blocks.entries()) {
    const left = edgesLeft.get(source);
    if (!left) {
      const reason = left === undefined ? 'does not branch here' : 'has fewer edges to here than entries';
      const message =
        phi.blocks.length === predecessors.length ? 'PHI node entries do not match predecessors!' : countMessage;
      return refuseEdges(message, blockSpan(phi, index), [
        { message: `${describe(source)} ${reason}`, span: source.span },
      ]);
    }
    if ((values.get(source) ?? phi.operands[index]) !== phi.operands[index]) {
      verifier.fail(
        'PHI node has multiple entries for the same basic block with different incoming values!',
        operandSpan(phi, index),
      );
    }
    edgesLeft.set(source, left - 1);
    values.set(source, phi.operands[index]);
  }
  const missing = predecessors.find((predecessor) => edgesLeft.get(predecessor));
  if (!missing) return;
  const notes = [
    { message: `there is none for this branch from ${describe(missing)}`, span: terminatorOf(missing).span },
  ];
  refuseEdges(countMessage, phi.span, notes);
}

export function checkEntry(verifier: BodyVerifier, { owner }: Body): void {
  const [entry] = owner.blocks;
  const source = entry.predecessors.at(0);
  if (!source) return;
  const branch = terminatorOf(source);
  verifier.fail('Entry block to function must not have predecessors!', blockSpan(branch, branch.blocks.indexOf(entry)));
}

/** Most C++ functions are one block, and building a tree for each would take longer than checking them. */
function loneBlockTree(nodes: readonly Block[]): Pick<DominatorTree<Block>, 'nodes' | 'dominates' | 'isReachable'> {
  return { nodes, dominates: () => true, isReachable: () => true };
}

export function checkDominance(verifier: BodyVerifier, body: Body): void {
  const { blocks } = body.owner;
  const tree =
    blocks.length === 1 ? loneBlockTree(blocks) : new DominatorTree(blocks[0], successorsOf, new ScratchPositions());
  const dominatingEdges = new Map<Instruction, boolean>();

  /** Whether the normal destination of an invoke can be entered only through it. */
  function isOnlyWayIn(invoke: Instruction, home: Block): boolean {
    const [normal] = invoke.blocks;
    if (!dominatingEdges.has(invoke)) {
      dominatingEdges.set(
        invoke,
        normal.predecessors.every((source) => source === home || tree.dominates(normal, source)),
      );
    }
    return dominatingEdges.get(invoke)!;
  }

  function reaches(definition: Instruction, place: Block): boolean {
    // Blocks are visited after their dominators, so a definition whose block (`home`) is not set yet cannot dominate.
    const { home } = definition;
    if (!home) return false;
    if (definition.opcode === 'invoke')
      return isOnlyWayIn(definition, home) && tree.dominates(definition.blocks[0], place);
    return home === place || tree.dominates(home, place);
  }

  function refuse(user: Instruction, index: number, definition: Instruction): void {
    if (!verifier.isNew('dominance', definition)) return;
    if (user === definition && user.opcode !== 'phi')
      return verifier.report('Only PHI nodes may reference their own value!', operandSpan(user, index));
    const notes = [
      { message: 'it is defined here, and some path reaches the use without passing this', span: definition.span },
    ];
    verifier.report('Instruction does not dominate all uses!', operandSpan(user, index), { notes });
  }

  const phis: [Instruction, Block][] = [];
  for (const block of tree.nodes) {
    for (const user of block.instructions) {
      const { operands } = user;
      if (user.opcode === 'phi') phis.push([user, block]);
      for (let index = 0; user.opcode !== 'phi' && index < operands.length; index++) {
        const operand = operands[index];
        if (operand.kind === 'instruction' && !reaches(operand, block)) refuse(user, index, operand);
      }
      user.home = block;
    }
  }
  for (const [phi, block] of phis) {
    phi.operands.forEach((operand, index) => {
      const source = phi.blocks[index];
      if (operand.kind !== 'instruction' || !tree.isReachable(source)) return;
      const isOnNormalEdge = operand.opcode === 'invoke' && operand.home === source && operand.blocks[0] === block;
      if (!isOnNormalEdge && !reaches(operand, source)) refuse(phi, index, operand);
    });
  }
}

// How debug info hangs together with the code. It is checked apart, because LLVM drops it when it is faulty.
import { hasAttribute, parameterAttributes } from '../model/attributes.ts';
import { splitExpression } from '../model/debug-expressions.ts';
import { calleeOf, isCall, type Instruction } from '../model/instructions.ts';
import {
  findAttachment,
  isNode,
  operandsOf,
  type Attachment,
  type DebugNodeOf,
  type DebugRecord,
  type Metadata,
  type MetadataNode,
} from '../model/metadata.ts';
import type { Global, LlvmFunction, NamedMetadata } from '../model/module.ts';
import { isUndefOrPoison } from '../model/values.ts';
import { checkDebugNode, checkFragment, subprogramOf } from './debug-nodes.ts';
import { isInterposable } from './globals.ts';
import type { Verifier } from './verifier.ts';

type Location = DebugNodeOf<'DILocation'>;

/** `nodes` are checked each on its own. */
export function checkDebugInfo(verifier: Verifier, nodes: readonly MetadataNode[]): void {
  const { module } = verifier;
  for (const node of nodes) if (node.kind !== 'tuple') verifier.attempt(node.span, node, checkDebugNode);
  for (const named of module.namedMetadata.values()) verifier.attempt(named.span, named, checkUnitList);
  for (const global of module.globals()) verifier.attempt(global.nameSpan, global, checkGlobal);
}

function checkUnitList(verifier: Verifier, { name, operands }: NamedMetadata): void {
  if (!name.startsWith('llvm.dbg.')) return;
  verifier.require(name === 'llvm.dbg.cu', 'unrecognized named metadata node in the llvm.dbg namespace');
  for (const unit of operands) verifier.require(unit.kind === 'DICompileUnit', 'invalid compile unit', unit.span);
}

function checkNoLocations(verifier: Verifier, { name, node, span }: Attachment): void {
  if (name === 'dbg' || name === 'llvm.loop' || node.kind !== 'tuple' || !verifier.isNew('locations', node)) return;
  verifier.require(
    !node.operands.some((operand) => operand?.kind === 'DILocation'),
    'DILocation not allowed within this metadata node',
    span,
  );
}

function checkGlobal(verifier: Verifier, global: Global): void {
  for (const attachment of global.attachments) checkNoLocations(verifier, attachment);
  const attached = global.attachments.filter(({ name }) => name === 'dbg');
  for (const { node, span } of attached) {
    if (global.kind === 'variable') {
      verifier.require(
        node.kind === 'DIGlobalVariableExpression',
        '!dbg attachment of global variable must be a DIGlobalVariableExpression',
        span,
      );
    } else if (global.kind === 'function' && global.blocks.length === 0) {
      verifier.require(!node.isDistinct, 'function declaration may only have a unique !dbg attachment', span);
    } else {
      verifier.require(attached.length === 1, 'function must have a single !dbg attachment', span);
      verifier.require(node.kind === 'DISubprogram', 'function !dbg attachment must be a subprogram', span);
      verifier.require(node.isDistinct, 'function definition may only have a distinct !dbg attachment', span);
      verifier.require(verifier.isNew('subprogram', node), 'DISubprogram attached to more than one function', span);
    }
  }
  if (global.kind === 'function') new FunctionDebugInfo(verifier, global).check();
}

class FunctionDebugInfo {
  private readonly verifier: Verifier;
  private readonly owner: LlvmFunction;
  private readonly subprogram: MetadataNode | undefined;
  private readonly knownPlaces = new Set<Metadata | undefined>();
  /** The variable that describes each of the function's own arguments. */
  private readonly argumentVariables = new Map<number, Metadata>();

  constructor(verifier: Verifier, owner: LlvmFunction) {
    this.verifier = verifier;
    this.owner = owner;
    this.subprogram = findAttachment(owner.attachments, 'dbg');
  }

  check(): void {
    for (const { instructions } of this.owner.blocks) {
      for (const instruction of instructions) {
        for (const record of instruction.debugRecords) {
          this.verifier.span = record.span;
          this.verifier.require(instruction.opcode !== 'phi', 'PHI Node must not have any attached DbgRecords');
          this.checkRecord(record);
        }
        this.verifier.span = instruction.span;
        this.checkInstruction(instruction);
      }
    }
  }

  private checkInstruction(instruction: Instruction): void {
    const verifier: Verifier = this.verifier;
    const { debugLocation, attachments } = instruction;
    if (debugLocation) {
      verifier.require(debugLocation.kind === 'DILocation', 'invalid !dbg metadata attachment');
      this.checkPlace(debugLocation);
      const usesAtoms = debugLocation.fields.atomGroup !== 0n;
      if (usesAtoms)
        verifier.require(
          subprogramOf(debugLocation.fields.scope)?.fields.keyInstructions,
          "DbgLoc uses atomGroup but DISubprogram doesn't have Key Instructions enabled",
        );
    } else if (this.subprogram && isCall(instruction)) {
      const callee = calleeOf(instruction);
      const isInlinable =
        callee.kind === 'function' &&
        callee.blocks.length > 0 &&
        !isInterposable(callee) &&
        findAttachment(callee.attachments, 'dbg');
      verifier.require(!isInlinable, 'inlinable function call in a function with debug info must have a !dbg location');
    }
    for (const attachment of attachments) {
      checkNoLocations(verifier, attachment);
      if (attachment.name === 'DIAssignID') {
        verifier.require(
          ['alloca', 'store', 'call'].includes(instruction.opcode),
          '!DIAssignID attached to unexpected instruction kind',
        );
      } else if (attachment.name === 'llvm.loop') {
        for (const operand of operandsOf(attachment.node)) if (operand?.kind === 'DILocation') this.checkPlace(operand);
      }
    }
  }

  /** A location, or the outermost call that it is inlined at, lies in this function's subprogram. */
  private checkPlace(location: Location): void {
    if (!this.subprogram) return;
    let outermost = location;
    while (outermost.fields.inlinedAt?.kind === 'DILocation') {
      outermost = outermost.fields.inlinedAt;
      if (!this.isNewPlace(outermost)) return;
    }
    const { scope } = outermost.fields;
    if (this.isNewPlace(scope) && subprogramOf(scope) !== this.subprogram)
      this.verifier.fail('!dbg attachment points at wrong subprogram for function');
  }

  private isNewPlace(place: Metadata | undefined): boolean {
    return this.knownPlaces.size < this.knownPlaces.add(place).size;
  }

  private checkRecord({ kind, operands, debugLocation }: DebugRecord): void {
    const verifier: Verifier = this.verifier;
    const subject = operands[kind === 'label' ? 0 : 1];
    verifier.require(subject.kind === 'DILabel' || subject.kind === 'DILocalVariable', 'invalid #dbg record variable');
    verifier.require((subject.kind === 'DILabel') === (kind === 'label'), 'invalid #dbg record variable');
    verifier.require(debugLocation?.kind === 'DILocation', 'invalid #dbg record DILocation');
    const [declared, located] = [subprogramOf(subject.fields.scope), subprogramOf(debugLocation.fields.scope)];
    verifier.require(
      !declared || !located || declared === located,
      'mismatched subprogram between #dbg record variable and DILocation',
    );
    this.checkPlace(debugLocation);
    if (subject.kind === 'DILabel') return;

    const [value, , expression, identity, address, addressExpression] = operands;
    verifier.require(isValueOrKilled(value), 'invalid #dbg record address/value');
    verifier.require(expression.kind === 'DIExpression', 'invalid #dbg record expression');
    if (kind === 'declare' && value.kind === 'value') {
      verifier.require(
        ['pointer', 'integer'].includes(value.value.type.kind),
        'location of #dbg_declare must be a pointer or int',
      );
    } else if (kind === 'assign') {
      verifier.require(identity.kind === 'DIAssignID', 'invalid #dbg_assign DIAssignID');
      verifier.require(isValueOrKilled(address) && address.kind !== 'DIArgList', 'invalid #dbg_assign address');
      verifier.require(addressExpression.kind === 'DIExpression', 'invalid #dbg_assign address expression');
    }
    checkFragment(verifier, subject, expression);
    if (expression.elements.length > 0 && splitExpression(expression.elements)?.[0].name === 'DW_OP_LLVM_entry_value')
      this.checkEntryValue(value);
    const { arg } = subject.fields;
    if (arg === 0 || !this.subprogram || debugLocation.fields.inlinedAt) return;
    verifier.require((this.argumentVariables.get(arg) ?? subject) === subject, 'conflicting debug info for argument');
    this.argumentVariables.set(arg, subject);
  }

  private checkEntryValue(location: Metadata): void {
    if (location.kind !== 'value' || isUndefOrPoison(location.value)) return;
    const { value } = location;
    if (
      value.kind === 'argument' &&
      hasAttribute(parameterAttributes(this.owner.attributes, value.index), 'swiftasync')
    )
      return;
    this.verifier.fail('Entry values are only allowed in MIR unless they target a swiftasync Argument');
  }
}

/** An empty tuple stands for a value that was deleted. */
function isValueOrKilled(metadata: Metadata): boolean {
  return isNode(metadata) ? metadata.kind === 'tuple' && metadata.operands.length === 0 : metadata.kind !== 'string';
}

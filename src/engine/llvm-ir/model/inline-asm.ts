// The constraint strings of inline assembly.
import type { LlvmFunctionType } from '../../ir/types/types.ts';
import type { ByteString } from '../../support/byte-string.ts';

export interface AsmConstraint {
  readonly role: 'output' | 'input' | 'label' | 'clobber';
  /** Whether the operand is the address of the value, as in `=*m`. */
  readonly isIndirect: boolean;
}

const CONSTRAINT = /^(~(?=\{)|=|!|)(\*?)([&%]*)([^#*&%].*)$/s;
const CODE = /\{[^}]*\}|\d+|\^..|@\d|[^{^@]/gsy;
const ROLES: Record<string, AsmConstraint['role']> = { '=': 'output', '': 'input', '!': 'label', '~': 'clobber' };

/** Nothing where the string is malformed. */
export function parseConstraints(text: ByteString): AsmConstraint[] | undefined {
  const constraints: AsmConstraint[] = [];
  const tiedOutputs = new Map<number, number>();
  for (const piece of text === '' ? [] : text.split(',')) {
    const match = CONSTRAINT.exec(piece);
    if (!match || /^[~=!]$|^~[^{]|^=[*&%]+$/.test(piece)) return undefined;
    const [, prefix, star, modifiers, rest] = match;
    const role = ROLES[prefix];
    if (/&.*&|%.*%/.test(modifiers) || (modifiers.includes('&') && role !== 'output')) return undefined;
    const codes = rest.match(CODE) ?? [];
    if (codes.join('') !== rest) return undefined;
    for (const output of codes.map(Number).filter(Number.isInteger)) {
      if (role !== 'input' || constraints.at(output)?.role !== 'output') return undefined;
      if (!rest.includes('|') && (tiedOutputs.get(output) ?? constraints.length) !== constraints.length)
        return undefined;
      tiedOutputs.set(output, constraints.length);
    }
    constraints.push({ role, isIndirect: star !== '' });
  }
  return constraints;
}

/** Whether the constraint takes one of the call's arguments. */
export function takesArgument({ role, isIndirect }: AsmConstraint): boolean {
  return role === 'input' || (role === 'output' && isIndirect);
}

/** Why assembly with these constraints cannot be called with this type. */
export function inlineAsmObjection(type: LlvmFunctionType, text: ByteString): string | undefined {
  if (type.isVariadic) return 'inline asm cannot be variadic';
  const constraints = parseConstraints(text);
  if (!constraints) return 'failed to parse constraints';
  const seen = new Set<AsmConstraint['role']>();
  for (const { role } of constraints) {
    if (role === 'output' && seen.size > Number(seen.has('output')))
      return 'output constraint occurs after input, clobber or label constraint';
    if (role !== 'clobber' && seen.has('clobber')) return `${role} constraint occurs after clobber constraint`;
    seen.add(role);
  }
  const { result, parameters } = type;
  const outputs = constraints.filter(({ role, isIndirect }) => role === 'output' && !isIndirect).length;
  if (outputs === 0 && result.kind !== 'void') return 'inline asm without outputs must return void';
  if (outputs === 1 && result.kind === 'struct') return 'inline asm with one output cannot return struct';
  if (outputs > 1 && (result.kind !== 'struct' || result.fields.length !== outputs)) {
    return 'number of output constraints does not match number of return struct elements';
  }
  if (constraints.filter(takesArgument).length === parameters.length) return undefined;
  return 'number of input constraints does not match number of parameters';
}

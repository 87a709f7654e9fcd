import { Operation } from '../../../ir/operation.ts';
import { attributeText } from '../../../ir/text/style.ts';
import type { Value } from '../../../ir/value.ts';
import { verify } from '../../../ir/verifier/verifier.ts';
import { fromByteString } from '../../../support/byte-string.ts';
import { Diagnostics, type Note } from '../../../support/diagnostics.ts';
import { printModule } from '../../../syntax/printer/print-module.ts';
import { definite, noteAt } from '../failure.ts';
import { queryOf } from '../interfaces.ts';
import { isInProgram } from '../interpreter/handles.ts';
import { EmitParamAsRemark, EmitRemarkAt, Print, Verify } from '../operations/debug.ts';

const REMARK = 'script-remark';

export const DEBUG_STEPS = [
  queryOf(EmitRemarkAt, ({ at, message }, state) => {
    for (const entry of state.payload(at).filter(isInProgram)) {
      const notes = entry instanceof Operation ? [] : [describeValue(entry)];
      state.pass.diagnostics.remark(REMARK, entry.span, fromByteString(message), { notes });
    }
    return [];
  }),
  queryOf(EmitParamAsRemark, ({ operation, param, anchor, message }, state) => {
    const text =
      (message === undefined ? '' : `${fromByteString(message)} `) + state.params(param).map(attributeText).join(', ');
    for (const { span } of anchor ? state.ops(anchor) : [operation]) state.pass.diagnostics.remark(REMARK, span, text);
    return [];
  }),
  queryOf(Print, ({ operation, target, name, skip_regions }, state) => {
    const title = [name && fromByteString(name), !target && 'top-level']
      .filter(Boolean)
      .map((word) => `${word} `)
      .join('');
    const texts = (target ? state.ops(target) : [state.root]).map((op) => {
      const text = printModule(op, { isLocal: true, isGeneric: faultsOf(op).length > 0 }).text.trimEnd();
      return skip_regions ? text.replace(/\{\n[^]*\n\}/, '{...}') : text;
    });
    state.pass.diagnostics.remark(REMARK, operation.span, [`[[[ IR printer: ${title}]]]`, ...texts].join('\n'));
    return [];
  }),
  queryOf(Verify, ({ target }, state) => {
    state.ops(target).forEach(checkValid);
    return [];
  }),
];

function describeValue({ argumentOf, index }: Value): Note {
  return { message: `value handle points to ${argumentOf ? 'a block argument' : 'an op result'} #${index}` };
}

function faultsOf(op: Operation): Note[] {
  const found = new Diagnostics();
  verify(op, found);
  return found.list().flatMap(({ severity, message, span }) => (severity === 'error' ? { message, span } : []));
}

export function checkValid(op: Operation): void {
  const faults = faultsOf(op);
  if (faults.length > 0) throw definite('failed to verify payload op', noteAt(op, 'payload op'), ...faults);
}

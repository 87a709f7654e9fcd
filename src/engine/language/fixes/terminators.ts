// For a block of MLIR that does not end in a terminator.
import type { Block } from '../../ir/block.ts';
import { Terminators } from '../../ir/interfaces/quick-fixes.ts';
import { typeText } from '../../ir/text/style.ts';
import type { Type } from '../../ir/types/types.ts';
import { typesOf } from '../../ir/value.ts';
import type { Diagnostic, Fix } from '../../support/diagnostics.ts';
import { NO_SPAN } from '../../support/span.ts';
import { valuesInScope } from '../editing/in-scope.ts';
import type { Definition } from '../names/definition.ts';
import type { Names } from '../names/names.ts';
import type { ParsedMlirText } from '../parsed-text.ts';
import { indentAt, insertBefore } from './insertion.ts';

export function terminatorFixes(names: Names, { span, fixes: given }: Diagnostic): readonly Fix[] {
  const { parsed } = names;
  const block = parsed.language === 'mlir' ? unterminatedBlock(parsed, span.start) : undefined;
  const owner = block?.parentOp;
  if (!block || !owner || block.region!.span === NO_SPAN) return given;

  const end = block.next?.span.start ?? block.region!.span.end - 1;
  const latestFirst = valuesInScope(names, end).sort((a, b) => b.extent.end - a.extent.end);
  const { branch, exit, unreachable } = Terminators.of(owner) ?? {};
  const lines: string[] = [];
  const passed = branch && block.next && operandsText(typesOf(block.next.arguments), latestFirst);
  if (passed !== undefined) lines.push(`${branch} ^${block.next!.name}${passed && `(${passed})`}`);
  const returned = exit && operandsText(exit.types, latestFirst);
  if (returned !== undefined) lines.push(`${exit!.name} ${returned}`.trim());
  if (unreachable) lines.push(unreachable);

  const indent = `${indentAt(parsed.text, owner.span.start)}  `;
  return lines.map((line) => ({ title: `Add '${line}'`, edits: [insertBefore(parsed.text, end, indent + line)] }));
}

/** The verifier points at a block's last operation, or else at its label or its owner. */
function unterminatedBlock({ module, text }: ParsedMlirText, start: number): Block | undefined {
  let found: Block | undefined;
  module.walk((op) => {
    for (const block of op.has('noTerminator') ? [] : op.regions.flatMap((region) => region.blocks())) {
      // The parser has put an implicit yield at the closing brace, and the error is then reported at the owner.
      const isImplied = block.last !== undefined && text[block.last.span.start] === '}';
      const blamed = isImplied ? op.span : (block.last?.span ?? (block.span === NO_SPAN ? op.span : block.span));
      if (blamed.start === start && (isImplied || !block.last?.has('terminator'))) found ??= block;
    }
  });
  return found;
}

/** The latest values of these types, as `%a, %b : i32, i64`. Nothing where a type has none. */
function operandsText(types: readonly Type[], latestFirst: readonly Definition[]): string | undefined {
  const chosen: string[] = [];
  for (const type of types.toReversed()) {
    const fitting = latestFirst.filter((value) => value.type === type).map(({ name }) => name);
    if (fitting.length === 0) return undefined;
    chosen.unshift(fitting.find((name) => !chosen.includes(name)) ?? fitting[0]);
  }
  return types.length === 0 ? '' : `${chosen.join(', ')} : ${types.map(typeText).join(', ')}`;
}

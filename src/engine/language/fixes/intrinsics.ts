// Brings an intrinsic's declaration and all its calls to the signature that its name asks for.
import type { LlvmFunctionType, Type } from '../../ir/types/types.ts';
import { holdsInvalid } from '../../ir/uniqued.ts';
import { findIntrinsic } from '../../llvm-ir/intrinsics/lookup.ts';
import { declarationText, llvmTypeText } from '../../llvm-ir/type-text.ts';
import { intendedType } from '../../llvm-ir/verifier/intrinsic-calls.ts';
import type { Diagnostic, Fix } from '../../support/diagnostics.ts';
import type { Span, TextEdit } from '../../support/span.ts';
import { keyOf } from '../names/definition.ts';
import type { Names } from '../names/names.ts';
import { lineAround, type Token, type Tokens } from '../tokens.ts';

interface WrittenType {
  readonly span: Span;
  readonly type: Type;
}

export function intrinsicFixes(names: Names, { span, fixes }: Diagnostic): readonly Fix[] {
  const { parsed, tokens } = names;
  const named = tokens.within(lineAround(parsed.text, span.start)).find(({ text }) => text.startsWith('@llvm.'));
  const name = named ? keyOf(named.text).slice(1) : '';
  const intrinsic = findIntrinsic(name, parsed.version);
  if (parsed.language !== 'llvm' || !named || !intrinsic) return fixes;
  const written = parsed.mentions.filter((mention) => mention.kind === 'type');
  const wanted = intendedType(
    parsed.module.context,
    intrinsic,
    name,
    [...new Set(written.map(({ type }) => type))].filter((type) => !holdsInvalid(type)),
  );
  if (!wanted || wanted.isVariadic) return fixes;

  // A type is recorded after those inside it, so these hold the outermost.
  const starting = new Map(written.map((mention) => [mention.span.start, mention]));
  const ending = new Map(written.map((mention) => [mention.span.end, mention]));
  const declared = names.resolve(named);
  const edits = tokens.list
    .filter((token) => token.text === named.text && token.start !== declared?.span.start)
    .flatMap((callee) => callEdits(tokens, callee, wanted, starting, ending.get(tokens.beside(callee, -1)?.end ?? -1)));
  const declaration = declarationText(named.text, wanted);
  if (declared && declared.type !== wanted) edits.push({ span: declared.extent, text: declaration });
  return edits.length > 0 ? [{ title: `Change to '${declaration.replace('declare ', '')}'`, edits }] : fixes;
}

/** Missing arguments are zero, and surplus ones go. Only a literal can change its type. */
function callEdits(
  tokens: Tokens,
  callee: Token,
  wanted: LlvmFunctionType,
  typesByStart: ReadonlyMap<number, WrittenType>,
  result: WrittenType | undefined,
): TextEdit[] {
  const opener = tokens.beside(callee, 1);
  const list = opener?.text === '(' ? tokens.bracketed(opener) : undefined;
  if (!opener || !list) return [];
  const edits: TextEdit[] = [];
  if (result && result.type !== wanted.result && result.type !== wanted) {
    const isNamed = wanted.result.kind === 'void' && result.type.kind !== 'void';
    const [name, equals] = tokens.lineBefore(callee.start);
    if (isNamed && equals?.text === '=')
      edits.push({ span: { start: name.start, end: tokens.beside(equals, 1)!.start }, text: '' });
    edits.push({ span: result.span, text: llvmTypeText(wanted.result) });
  }
  const kept = list.items.slice(0, wanted.parameters.length);
  for (const [index, item] of kept.entries()) {
    const [given, type] = [typesByStart.get(item[0].start), wanted.parameters[index]];
    if (given && given.type !== type && given.type.kind === type.kind && item.at(-1)!.kind === 'number')
      edits.push({ span: given.span, text: llvmTypeText(type) });
  }
  if (list.items.length !== wanted.parameters.length) {
    const added = wanted.parameters.slice(kept.length).map((type) => `${llvmTypeText(type)} ${zeroOf(type)}`);
    const text = (kept.length > 0 && added.length > 0 ? ', ' : '') + added.join(', ');
    edits.push({ span: { start: (kept.at(-1)?.at(-1) ?? opener).end, end: list.closer.start }, text });
  }
  return edits;
}

function zeroOf(type: Type): string {
  if (type.kind === 'integer') return type.width === 1 ? 'false' : '0';
  return type.kind === 'pointer' ? 'null' : type.kind === 'metadata' ? '!{}' : 'zeroinitializer';
}

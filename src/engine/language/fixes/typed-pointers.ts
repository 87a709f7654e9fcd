// For `!llvm.ptr<T>` in MLIR 22. Unlike an upgrade, these fixes leave the comments and the layout as they are.
import { insertion } from '../../driver/fragments/revision.ts';
import { OpaquePointerForm } from '../../ir/interfaces/quick-fixes.ts';
import type { Operation } from '../../ir/operation.ts';
import { typeText } from '../../ir/text/style.ts';
import type { Diagnostic, Fix } from '../../support/diagnostics.ts';
import { spanCovers, type TextEdit } from '../../support/span.ts';
import { Retyper } from '../../versions/retype.ts';
import { namesOf, type Names } from '../names/names.ts';
import type { Token, Tokens } from '../tokens.ts';

/** The parser reports the innermost of nested pointers, but it is the outermost that has to go. */
export function typedPointerFixes(names: Names, { span, fixes }: Diagnostic): readonly Fix[] {
  const pointers = opaquePointers(names.tokens);
  const own = pointers.find((edit) => spanCovers(edit.span, span));
  if (!own) return fixes;
  const implied = impliedTypes(namesOf({ ...names.parsed, version: 15 }));
  const ofItsOperation = implied.filter(({ op }) => spanCovers(op.span, own.span));
  const here = { title: `Change to '${own.text}'`, edits: [...ofItsOperation.map(({ edit }) => edit), own] };
  const all = [...implied.map(({ edit }) => edit), ...pointers];
  if (pointers.length === 1) return [{ ...here, edits: all }];
  return [here, { title: `Change all ${pointers.length} typed pointers`, edits: all }];
}

function opaquePointers(tokens: Tokens): TextEdit[] {
  const all: TextEdit[] = [];
  for (const [index, token] of tokens.list.entries()) {
    if ((token.text !== '!llvm.ptr' && token.text !== 'ptr') || token.start < (all.at(-1)?.span.end ?? 0)) continue;
    const opener = tokens.list.at(index + 1);
    const body = opener?.text === '<' ? tokens.bracketed(opener) : undefined;
    const [pointee, space] = body?.items ?? [];
    if (!body || !pointee || pointee[0].kind === 'number') continue;
    const text = token.text + (space && space[0].text !== '0' ? `<${space[0].text}>` : '');
    all.push({ span: { start: token.start, end: body.closer.end }, text });
  }
  return all;
}

/** The types that MLIR 15 takes from a pointer and MLIR 22 wants written out. `names` is the text read as MLIR 15. */
function impliedTypes({ parsed, tokens }: Names): { op: Operation; edit: TextEdit }[] {
  if (parsed.language !== 'mlir') return [];
  const retyper = new Retyper(parsed.module.context.fork(parsed.module.context.registry), false);
  const found: { op: Operation; edit: TextEdit }[] = [];
  parsed.module.walk((op) => {
    if (!OpaquePointerForm.isImplementedBy(op)) return;
    const written = tokens.within(op.span);
    const colon = written.findLastIndex(({ text }) => text === ':');
    const types = written.slice(colon + 1);
    const isGeneric = written.some(({ text }) => text === `"${op.name}"`);
    if (colon < 0 || types.length === 0 || isGeneric) return;
    const location = types.findIndex(({ text }) => text === 'loc');
    const last = (location < 0 ? types : types.slice(0, location)).at(-1)!;
    const { before, after } =
      OpaquePointerForm.of(op, (pointee) => aliasPointedTo(types) ?? typeText(retyper.type(pointee))) ?? {};
    if (before) found.push({ op, edit: insertion(types[0].start, before) });
    if (after) found.push({ op, edit: insertion(last.end, after) });
  });
  return found;
}

/** Of the first pointer, where it is written as `!llvm.ptr<!name>`. */
function aliasPointedTo(types: readonly Token[]): string | undefined {
  const [pointer, opener, pointee] = types.slice(types[0].text === '(' ? 1 : 0).map(({ text }) => text);
  return pointer === '!llvm.ptr' && opener === '<' && /^![^.]+$/.test(pointee) ? pointee : undefined;
}

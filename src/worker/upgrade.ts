// The source rewritten as MLIR 22. Where it holds several modules, the result holds them all.
import { type ConversionRequest, convert } from '../engine/index.ts';
import type { Session } from './session.ts';

type Upgraded = { text: string } | { error: string };

export function upgrade(session: Session, _input: undefined): Upgraded {
  if (session.pieces.length < 2) return upgradeModule(session.request);
  return session.request.language === 'mlir' ? upgradeChosenModule(session) : upgradeEveryModule(session);
}

function upgradeModule(request: ConversionRequest): Upgraded {
  const conversion = convert({ ...request, pipeline: ['--upgrade'] });
  const { stages, diagnostics } = conversion.summary;
  const printed = stages.length > 1 ? conversion.mlir(stages.length - 1) : undefined;
  if (printed) return { text: printed.text };
  return { error: diagnostics.find(({ severity }) => severity === 'error')?.message ?? 'the module has errors' };
}

/** The others stay as they are written, as do the blank lines around this one, which may be all that parts them. */
function upgradeChosenModule({ request, wholeText, pieces, piece }: Session): Upgraded {
  const upgraded = upgradeModule(request);
  if ('error' in upgraded) return upgraded;
  const { span } = pieces[piece];
  const own = wholeText.slice(span.start, span.end);
  const before = wholeText.slice(0, span.end - own.trimStart().length);
  const after = wholeText.slice(span.start + own.trimEnd().length);
  return { text: before + upgraded.text.trim() + after };
}

/** The source changes its language, so no module can stay behind. */
function upgradeEveryModule({ request, wholeText, pieces }: Session): Upgraded {
  let text = '';
  for (const [index, piece] of pieces.entries()) {
    const upgraded = upgradeModule({ ...request, text: wholeText.slice(piece.span.start, piece.span.end) });
    if ('error' in upgraded) return { error: `in module ${index + 1}, ${upgraded.error}` };
    if (piece.isDump) text += `// -----// IR Dump ${piece.title} //----- //\n`;
    else if (index > 0) text += '// -----\n';
    text += `${upgraded.text.trim()}\n`;
  }
  return { text };
}

// Tints the lines of a pane by their share of the count on view.
import * as monaco from 'monaco-editor/editor';
import type { Profile } from '../../worker/protocol.ts';
import { modelOf } from '../editor/monaco/documents.ts';
import { countOnView, type CostStore, type CountName, useCost } from './cost-store.ts';
import { amount } from './wording.ts';

const LEVELS = 4;
/** A line with a smaller share of the total is left as it is. That also bounds their number. */
const LEAST_SHARE = 1 / 500;

let clear: (() => void) | undefined;

export function startHeat(): void {
  useCost.subscribe((now, before) => {
    if (
      now.profile !== before.profile ||
      now.showsHeat !== before.showsHeat ||
      countOnView(now) !== countOnView(before)
    )
      paint(now);
  });
}

function paint(state: CostStore): void {
  const { profile, showsHeat } = state;
  clear?.();
  clear = undefined;
  if (!showsHeat || !profile || 'problem' in profile) return;
  const model = modelOf(profile.document);
  const drawn = model.deltaDecorations([], decorations(model, profile, countOnView(state)));
  clear = () => model.deltaDecorations(drawn, []);
}

function decorations(
  model: monaco.editor.ITextModel,
  { lines, total }: Profile,
  name: CountName,
): monaco.editor.IModelDeltaDecoration[] {
  const warm = lines.filter((counts) => counts[name] > LEAST_SHARE * total[name]);
  const most = Math.max(...warm.map((counts) => counts[name]));
  return warm.flatMap(({ line, [name]: value }) => {
    const { lineNumber, column } = model.validatePosition({ lineNumber: line, column: Number.MAX_SAFE_INTEGER });
    const range = new monaco.Range(lineNumber, column, lineNumber, column);
    const level = Math.ceil(LEVELS * Math.sqrt(value / most));
    const after = {
      content: amount(value, name),
      inlineClassName: 'heat-label',
      inlineClassNameAffectsLetterSpacing: true,
      cursorStops: monaco.editor.InjectedTextCursorStops.None,
    };
    return [
      { range, options: { isWholeLine: true, className: `heat heat-${level}` } },
      { range, options: { after, showIfCollapsed: true } },
    ];
  });
}

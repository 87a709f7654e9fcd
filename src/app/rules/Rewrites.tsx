import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { RewriteView, RuleReport } from '../../worker/protocol.ts';
import { TextDiff } from '../editor/monaco/TextDiff.tsx';
import { IconButton } from '../ui/Button.tsx';
import { PlaceLink } from './PlaceLink.tsx';

const LABELS = { originalAriaLabel: 'Before the rewrite', modifiedAriaLabel: 'After the rewrite' };

interface Props {
  readonly report: RuleReport;
  readonly index: number;
  readonly view: RewriteView | undefined;
  readonly onShow: (rewrite: number) => void;
}

/** One rewrite at a time, with its diff. */
export function Rewrites({ report: { rules, rewrites }, index, view, onShow }: Props): ReactNode {
  const position = `${(index + 1).toLocaleString()} of ${rewrites.toLocaleString()}`;
  return (
    <div className="rewrites" role="group" aria-label="Rewrites">
      <div className="rewrite-controls">
        <IconButton
          icon={ChevronLeft}
          label="Previous rewrite"
          aria-disabled={index === 0}
          onClick={() => onShow(Math.max(0, index - 1))}
        />
        <input
          type="range"
          aria-label="Rewrite"
          aria-valuetext={position}
          max={rewrites - 1}
          value={index}
          onChange={(event) => onShow(event.target.valueAsNumber)}
        />
        <IconButton
          icon={ChevronRight}
          label="Next rewrite"
          aria-disabled={index === rewrites - 1}
          onClick={() => onShow(Math.min(rewrites - 1, index + 1))}
        />
        <span role="status">
          {position}
          {view && (
            <>
              : <code>{rules[view.rule]?.name}</code> at <PlaceLink place={view.site}>line {view.site.line}</PlaceLink>
            </>
          )}
        </span>
      </div>
      <div className="rewrite-diff">
        {view && <TextDiff before={view.before} after={view.after} language="mlir" isTight options={LABELS} />}
      </div>
    </div>
  );
}

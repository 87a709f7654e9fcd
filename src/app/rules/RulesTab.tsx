import './rules.css';
import { CircleX, Info } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import type { RuleReport } from '../../worker/protocol.ts';
import { askEngine } from '../conversion/conversion.ts';
import { useCursor } from '../drawer/use-cursor.ts';
import { enabledEntries } from '../pipeline/actions.ts';
import { documentIn } from '../store/selectors.ts';
import { store } from '../store/store.ts';
import { Button } from '../ui/Button.tsx';
import { PlaceLink } from './PlaceLink.tsx';
import { Rewrites } from './Rewrites.tsx';
import { RuleList } from './RuleList.tsx';
import { useRules } from './rules-store.ts';
import { useRuleAnswer } from './use-rule-answer.ts';

const APPLY_RULES = '--apply-rules';

export default function RulesTab(): ReactNode {
  const { report, isBlocked } = useRules();
  if (isBlocked) return <p className="bench-note">An error keeps the rules from being applied. See Problems.</p>;
  if (!report) return <p className="bench-note">Applying the rules…</p>;
  if (report.rules.length === 0) return <p className="bench-note">{report.failure ?? 'There is no pattern yet.'}</p>;
  return <RulesAtWork report={report} />;
}

function RulesAtWork({ report }: { report: RuleReport }): ReactNode {
  const [wanted, setWanted] = useState(0);
  const [offset, setOffset] = useState<number>();
  useCursor((cursor) => {
    const place = { id: documentIn(store(), cursor.pane), offset: cursor.offset };
    void askEngine('sourceOffset', place).then(setOffset);
  });
  const rewrite = Math.max(0, Math.min(wanted, report.rewrites - 1));
  const view = useRuleAnswer('showRewrite', report.rewrites > 0 ? rewrite : undefined);
  const question = useMemo(() => (offset === undefined ? undefined : { offset, rewrite }), [offset, rewrite]);
  const chosen = useRuleAnswer('askRules', question);

  return (
    <div className="bench rules">
      <div className="rules-side">
        {!report.isInPipeline && <MissingPass />}
        {report.failure && (
          <div className="bench-fault" role="note">
            <CircleX /> <p className="rule-failure">{report.failure}</p>
          </div>
        )}
        <p className="item-detail">
          {chosen ? (
            <>
              Asking about <code>{chosen.operation}</code> at{' '}
              <PlaceLink place={chosen.site}>line {chosen.site.line}</PlaceLink>
              {rewrite > 0 && `, as it is before rewrite ${(rewrite + 1).toLocaleString()}`}.
            </>
          ) : (
            'Click an operation to see why a rule does not match it.'
          )}
        </p>
        <RuleList rules={report.rules} current={view?.rule} answers={chosen?.answers} onShow={setWanted} />
      </div>
      {report.rewrites > 0 ? (
        <Rewrites report={report} index={rewrite} view={view} onShow={setWanted} />
      ) : (
        <p className="bench-note">No rule matches anything.</p>
      )}
    </div>
  );
}

function MissingPass(): ReactNode {
  return (
    <div className="bench-fault remark" role="note">
      <Info />
      <p>This is a preview: the pipeline does not apply the rules.</p>
      <Button variant="tinted" onClick={applyRulesFirst}>
        Add {APPLY_RULES}
      </Button>
    </div>
  );
}

function applyRulesFirst(): void {
  const { pipeline, language } = store().workspace;
  // The automatic passes were picked for the module as it is without the rules.
  const rest = pipeline === 'auto' ? enabledEntries(language === 'mlir' ? ['--lower-to-llvm'] : []) : pipeline;
  const entries = [...enabledEntries([APPLY_RULES]), ...rest.filter(({ flag }) => flag !== APPLY_RULES)];
  store().update({ pipeline: entries, stage: 'last' });
}

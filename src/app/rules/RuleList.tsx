import { CircleCheck, CircleDashed, CircleHelp, CircleX } from 'lucide-react';
import type { ReactNode } from 'react';
import type { RuleAnswers, RuleRow } from '../../worker/protocol.ts';
import { PlaceLink } from './PlaceLink.tsx';
import { firingOf } from './wording.ts';

const ICONS = { exhaustive: CircleCheck, agrees: CircleDashed, differs: CircleX, unknown: CircleHelp };

interface Props {
  readonly rules: readonly RuleRow[];
  /** The rule of the rewrite on view. */
  readonly current: number | undefined;
  readonly answers: RuleAnswers['answers'] | undefined;
  readonly onShow: (rewrite: number) => void;
}

export function RuleList({ rules, current, answers, onShow }: Props): ReactNode {
  return (
    <ul className="rule-list" aria-label="Rules">
      {rules.map((rule, index) => {
        const answer = answers?.[index];
        return (
          <li key={index} aria-current={index === current}>
            <div className="rule-head">
              <PlaceLink place={rule.place}>
                <code>{rule.name}</code>
              </PlaceLink>
              {rule.firstRewrite === undefined ? (
                <span className="item-detail">{firingOf(rule)}</span>
              ) : (
                <button type="button" className="rule-link item-detail" onClick={() => onShow(rule.firstRewrite!)}>
                  {firingOf(rule)}
                </button>
              )}
            </div>
            {rule.fired > 0 && <Check check={rule.check} />}
            {answer && (
              <p className="rule-answer">
                <PlaceLink place={answer.place}>
                  {answer.matches ? 'Here' : 'No match'}: {answer.message}.
                </PlaceLink>
              </p>
            )}
          </li>
        );
      })}
    </ul>
  );
}

function Check({ check }: Pick<RuleRow, 'check'>): ReactNode {
  if (!check) return <p className="item-detail">Checking…</p>;
  const kind = check.isExhaustive ? 'exhaustive' : check.verdict;
  const Icon = ICONS[kind];
  return (
    <div className="rule-check" data-verdict={kind}>
      <Icon />
      <div>
        {check.site ? <PlaceLink place={check.site}>It {check.summary}.</PlaceLink> : `It ${check.summary}.`}
        {check.remarks.map((remark) => (
          <p key={remark} className="item-detail">
            {remark}
          </p>
        ))}
      </div>
    </div>
  );
}

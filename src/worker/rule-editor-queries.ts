// What the editors ask about the rule file. PDLL is no part of the first load.
import {
  environmentOf,
  type Completions,
  type Hover,
  type MadeRule,
  type PaneText,
  type Span,
} from '../engine/index.ts';
import type { Session } from './session.ts';

interface Place {
  readonly text: string;
  readonly offset: number;
}

/* oxlint-disable no-restricted-imports */
export const ruleEditorQueries = {
  async hoverInRules({ request }: Session, { text, offset }: Place): Promise<Hover | undefined> {
    const { hoverInRules } = await import('../engine/language/pdll/services.ts');
    return hoverInRules({ ...environmentOf(request), text }, offset);
  },
  async completeInRules({ request }: Session, { text, offset }: Place): Promise<Completions> {
    const { completeInRules } = await import('../engine/language/pdll/services.ts');
    return completeInRules({ ...environmentOf(request), text }, offset);
  },
  async ruleFromLines(session: Session, { pane, lines }: { pane: PaneText; lines: Span }): Promise<MadeRule> {
    const { ruleFromLines } = await import('../engine/language/pdll/rule-from-lines.ts');
    return ruleFromLines(session.isolate(pane, lines.start), lines, session.request.sideFiles?.rules ?? '');
  },
};

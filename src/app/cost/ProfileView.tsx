import type { ReactNode } from 'react';
import type { Language, Profile } from '../../worker/protocol.ts';
import { jumpTo } from '../drawer/jump.ts';
import { titleOf } from '../run/check-summary.ts';
import type { CheckJob } from '../run/run-store.ts';
import { countOnView, useCost, useCountedStage } from './cost-store.ts';
import { Playback } from './Playback.tsx';
import { usePlayhead } from './use-playhead.ts';
import { amount, COUNT_NAMES, COUNTS } from './wording.ts';

const MOST_HOT_LINES = 3;

/** What the stage on view costs, and where. */
export function ProfileView({ job }: { job: CheckJob }): ReactNode {
  const profile = useCost((state) => state.profile);
  const pane = useCost((state) => state.pane);
  const stage = useCountedStage();
  const row = job.stages.find((each) => each.stage === stage);
  // It outlasts a change of stage, so that two stages can be compared at one moment.
  const playhead = usePlayhead(profile && 'frames' in profile ? profile.frames.length : 0);
  return (
    <section className="profile" aria-label="Cost of the stage" tabIndex={0}>
      <h3>
        Modelled cost of <code>{row && titleOf(row, job.request.language)}</code>
      </h3>
      {!profile ? (
        <p className="item-detail">Counting…</p>
      ) : 'problem' in profile ? (
        <p className="item-detail">Not counted: {profile.problem}.</p>
      ) : (
        <>
          {profile.frames.length > 0 && <Playback profile={profile} playhead={playhead} />}
          <dl className="profile-totals">
            {COUNT_NAMES.map((name) => (
              <div key={name}>
                <dt>{COUNTS[name].label}</dt>
                <dd>
                  {profile.total[name].toLocaleString()}
                  {(name === 'allocated' || name === 'copied') && ' B'}
                </dd>
              </div>
            ))}
          </dl>
          <HotLines profile={profile} pane={pane} />
          {profile.isBufferized && (
            <p className="item-detail">Tensors are counted in the buffers that they would get.</p>
          )}
        </>
      )}
    </section>
  );
}

function HotLines({ profile, pane }: { profile: Profile; pane: Language }): ReactNode {
  const name = useCost(countOnView);
  const hottest = profile.lines
    .filter((counts) => counts[name] > 0)
    .sort((a, b) => b[name] - a[name])
    .slice(0, MOST_HOT_LINES);
  return (
    <ul className="hot-lines" aria-label="Hottest lines">
      {hottest.map(({ line, [name]: value }) => (
        <li key={line}>
          <button type="button" onClick={() => jumpTo(pane, line)}>
            Line {line}: <span className="item-detail">{amount(value, name)}</span>
          </button>
        </li>
      ))}
    </ul>
  );
}

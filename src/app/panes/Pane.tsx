import { Copy, Download, Lock, Pencil, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Language } from '../../worker/protocol.ts';
import { BandsToggle } from '../editor/BandsToggle.tsx';
import { PaneEditor } from '../editor/PaneEditor.tsx';
import { PiecePicker } from '../editor/PiecePicker.tsx';
import { StageCounts } from '../pipeline/DialectCounts.tsx';
import { Cover } from '../present/Cover.tsx';
import { coveredPane } from '../present/presenting.ts';
import { sideFileIn } from '../side-files/side-files.ts';
import { SideFiles } from '../side-files/SideFiles.tsx';
import { paneName, textOf } from '../store/selectors.ts';
import { useStore } from '../store/store.ts';
import { IconButton } from '../ui/Button.tsx';
import { describeLength } from '../ui/describe-length.ts';
import { useShowsOnePane } from './layout.ts';
import { DiffToggle, StageLanguageChoice, ViewChoice } from './MlirControls.tsx';
import { describeOrigin, type Role, roleOf, whyNoText } from './pane-state.ts';
import { copyPane, downloadPane } from './take-text.ts';
import { UpgradeButton, VersionMenu } from './Version.tsx';

const BADGES: Record<Role, ReactNode> = {
  source: (
    <span className="badge accent">
      <Pencil /> Source
    </span>
  ),
  result: <span className="badge">Result</span>,
  stage: (
    <span className="badge">
      <Lock /> Read-only
    </span>
  ),
  stale: (
    <span className="badge warning">
      <TriangleAlert /> Out of date
    </span>
  ),
  missing: null,
};

export function Pane({ pane }: { pane: Language }): ReactNode {
  const name = useStore((state) => paneName(state, pane));
  const sideFile = useStore((state) => sideFileIn(state, pane)?.kind);
  // A side file is the person's own text, whichever stage lies under it.
  const role = useStore((state) => (sideFile ? 'source' : roleOf(state, pane)));
  const origin = useStore((state) => (sideFile ? '' : describeOrigin(state, pane)));
  const onView = sideFile ?? name;
  const isSource = useStore((state) => state.workspace.language === pane);
  const isCovered = useStore((state) => coveredPane(state) === pane);
  // The view also decides the names in an export, so the choice has to be at hand wherever that is.
  const isAlone = useShowsOnePane();
  const offersView = isAlone ? role !== 'source' : pane === 'mlir';

  return (
    <section className="code-pane" aria-label={name} data-role={role}>
      <div className="pane-bar">
        <h2>{name}</h2>
        {BADGES[role]}
        <span className="pane-origin">{origin}</span>
        {pane === 'mlir' && !sideFile && <DiffToggle />}
        {offersView && <ViewChoice />}
        <IconButton icon={Copy} label={`Copy the ${onView}`} onClick={() => copyPane(pane)} />
        <IconButton icon={Download} label={`Download the ${onView}`} onClick={() => downloadPane(pane)} />
      </div>
      {role === 'source' && !sideFile && <PiecePicker />}
      <SideFiles isSource={isSource}>
        <div className="pane-code" inert={isCovered}>
          <PaneEditor pane={pane} />
          <Placeholder pane={pane} />
        </div>
        {isCovered && <Cover name={name} />}
      </SideFiles>
      <div className="pane-status">
        {pane === 'llvm' ? (
          <>
            <LlvmLineCount />
            <span className="spacer" />
            <BandsToggle />
          </>
        ) : (
          <>
            <StageCounts />
            <StageLanguageChoice />
            <UpgradeButton />
            <VersionMenu />
          </>
        )}
      </div>
    </section>
  );
}

function Placeholder({ pane }: { pane: Language }): ReactNode {
  const message = useStore((state) => whyNoText(state, pane));
  return message && <p className="pane-placeholder">{message}</p>;
}

function LlvmLineCount(): ReactNode {
  const text = useStore((state) => textOf(state, 'llvm'));
  return <span className="item-detail">{describeLength(text)}</span>;
}

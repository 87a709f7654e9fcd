import './side-files.css';
import { X } from 'lucide-react';
import { Tabs } from 'radix-ui';
import type { ReactNode } from 'react';
import { SIDE_FILE_KINDS, type SideFileKind } from '../../link/index.ts';
import { useStore } from '../store/store.ts';
import { IconButton } from '../ui/Button.tsx';
import { removeSideFile, showSideFile, SIDE_FILES } from './side-files.ts';
import { SideFileEditor } from './SideFileEditor.tsx';

const CODE = 'code';

// What points at a place in the code has to bring the code back on view.
useStore.subscribe(({ revealing, workspace, draft }, previous) => {
  if (draft.id !== previous.draft.id) return;
  const choosesStage = workspace.language === 'mlir' && workspace.stage !== previous.workspace.stage;
  if (choosesStage || (revealing?.pane === workspace.language && revealing !== previous.revealing))
    showSideFile(undefined);
});

/** Gives the source's pane a tab for each side file. The code, which is the children, stays mounted under them. */
export function SideFiles({ isSource, children }: { isSource: boolean; children: ReactNode }): ReactNode {
  const files = useStore((state) => (isSource ? state.workspace.sideFiles : undefined));
  const chosen = useStore((state) => state.workspace.sideFile);
  const isLocked = useStore((state) => state.embed === 'read-only');
  const kinds = SIDE_FILE_KINDS.filter((kind) => files?.[kind] !== undefined);
  const shown = kinds.find((kind) => kind === chosen);
  const show = (tab: string): void => showSideFile(tab === CODE ? undefined : (tab as SideFileKind));
  const result = useStore((state) => (kinds.length > 0 ? state.result : undefined));
  const errorsInCode = kinds.reduce(
    (rest, kind) => rest - (result?.sideFileErrors[kind] ?? 0),
    result?.counts.error ?? 0,
  );

  return (
    <Tabs.Root className="side-files" value={shown ?? CODE} onValueChange={show}>
      {kinds.length > 0 && (
        <div className="side-file-tabs">
          <Tabs.List aria-label="Files">
            <Tabs.Trigger value={CODE} className="tab" aria-controls={undefined}>
              Program
              <ErrorCount count={errorsInCode} />
            </Tabs.Trigger>
            {kinds.map((kind) => (
              <Tabs.Trigger key={kind} value={kind} className="tab">
                {SIDE_FILES[kind].title}
                <ErrorCount count={result?.sideFileErrors[kind]} />
              </Tabs.Trigger>
            ))}
          </Tabs.List>
          {shown && !isLocked && (
            <IconButton icon={X} label={`Remove the ${shown}`} onClick={() => removeSideFile(shown)} />
          )}
        </div>
      )}
      <div className="pane-body">
        <div className="pane-code" inert={shown !== undefined}>
          {children}
        </div>
        {shown && (
          <Tabs.Content key={shown} value={shown} className="side-file" tabIndex={-1}>
            <SideFileEditor kind={shown} text={files![shown]!} isLocked={isLocked} />
          </Tabs.Content>
        )}
      </div>
    </Tabs.Root>
  );
}

function ErrorCount({ count = 0 }: { count: number | undefined }): ReactNode {
  return (
    count > 0 && (
      <span className="badge error">
        {count}
        <span className="visually-hidden">{count === 1 ? ' error' : ' errors'}</span>
      </span>
    )
  );
}

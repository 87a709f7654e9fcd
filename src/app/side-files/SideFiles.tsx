import './side-files.css';
import { X } from 'lucide-react';
import { Tabs } from 'radix-ui';
import { type ReactNode, useEffect, useRef } from 'react';
import { SIDE_FILE_KINDS, type SideFileKind } from '../../link/index.ts';
import { CODE_FONT } from '../editor/editors.ts';
import { useStore } from '../store/store.ts';
import { IconButton } from '../ui/Button.tsx';
import { editSideFile, removeSideFile, SIDE_FILES } from './side-files.ts';

const CODE = 'code';

// What points at a place in the code has to bring the code back on view.
useStore.subscribe(({ revealing }, previous) => {
  if (revealing && revealing !== previous.revealing) useStore.setState({ sideFile: undefined });
});

/** Gives the source's pane a tab for each side file. The code, which is the children, stays mounted under them. */
export function SideFiles({ isSource, children }: { isSource: boolean; children: ReactNode }): ReactNode {
  const files = useStore((state) => (isSource ? state.workspace.sideFiles : undefined));
  const chosen = useStore((state) => state.sideFile?.kind);
  const isLocked = useStore((state) => state.embed === 'read-only');
  const kinds = SIDE_FILE_KINDS.filter((kind) => files?.[kind] !== undefined);
  const shown = kinds.find((kind) => kind === chosen);
  const show = (tab: string): void =>
    useStore.setState({ sideFile: tab === CODE ? undefined : { kind: tab as SideFileKind } });

  return (
    <Tabs.Root className="side-files" value={shown ?? CODE} onValueChange={show}>
      {kinds.length > 0 && (
        <div className="side-file-tabs">
          <Tabs.List aria-label="Files">
            <Tabs.Trigger value={CODE} className="tab" aria-controls={undefined}>
              Program
            </Tabs.Trigger>
            {kinds.map((kind) => (
              <Tabs.Trigger key={kind} value={kind} className="tab">
                {SIDE_FILES[kind].title}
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

function SideFileEditor({ kind, text, isLocked }: { kind: SideFileKind; text: string; isLocked: boolean }): ReactNode {
  const field = useRef<HTMLTextAreaElement>(null);
  const place = useStore((state) => state.sideFile);
  useEffect(() => {
    if (place?.line) selectLine(field.current!, place.line);
  }, [place]);

  return (
    <textarea
      ref={field}
      style={{ ...CODE_FONT, lineHeight: `${CODE_FONT.lineHeight}px` }}
      aria-label={SIDE_FILES[kind].title}
      placeholder={SIDE_FILES[kind].invitation}
      spellCheck={false}
      autoCapitalize="off"
      wrap={text === '' ? 'soft' : 'off'}
      readOnly={isLocked}
      value={text}
      onChange={({ target }) => editSideFile(kind, target.value)}
    />
  );
}

function selectLine(field: HTMLTextAreaElement, line: number): void {
  const lines = field.value.split('\n', line);
  const end = lines.join('\n').length;
  field.focus();
  field.setSelectionRange(end - lines.at(-1)!.length, end);
  field.scrollTop = line * CODE_FONT.lineHeight - field.clientHeight / 2;
}

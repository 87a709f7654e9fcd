import './drawer.css';
import { ChevronDown, ChevronUp } from 'lucide-react';
import { Tabs } from 'radix-ui';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Panel, usePanelRef } from 'react-resizable-panels';
import { useShallow } from 'zustand/shallow';
import { showsGraphBeside, useIsCramped } from '../panes/layout.ts';
import { isCompact } from '../store/selectors.ts';
import { store, useStore } from '../store/store.ts';
import { IconButton } from '../ui/Button.tsx';
import { OnDemand } from '../ui/OnDemand.tsx';
import { useHasLargeTargets } from '../ui/screen.ts';
import { shownTabs } from './tabs.ts';

/** The same as --bar-height. */
const TAB_BAR_HEIGHTS = { usual: 36, large: 44 };
/** Of the height that the drawer shares with the panes, for a tab that needs room. */
const ROOMY_PERCENT = 46;
const USUAL_PERCENT = 20;
/** Where there is no room for both, an open drawer takes what the panes can spare. */
const CRAMPED_SIZE = '70%';
/** Of a row in the Problems list that has a note. */
const PROBLEM_HEIGHT = 50;

export function Drawer(): ReactNode {
  const wanted = useStore((state) => state.workspace.tab);
  const tabs = useStore(useShallow(shownTabs));
  const open = tabs.find(({ id }) => id === wanted) ?? tabs[0];
  const panel = usePanelRef();
  const [collapsed, setCollapsed] = useState(false);
  const barHeight = TAB_BAR_HEIGHTS[useHasLargeTargets() ? 'large' : 'usual'];
  const isCramped = useIsCramped();
  useMakingWay(panel, barHeight, isCramped);
  const expand = (): void => (isCramped ? panel.current?.resize(CRAMPED_SIZE) : panel.current?.expand());

  const [firstSize] = useState(open.needsRoom ? ROOMY_PERCENT : USUAL_PERCENT);
  const shown = useRef(open);

  useEffect(() => {
    const handle = panel.current;
    const wantsRoom = open !== shown.current && open.needsRoom;
    shown.current = open;
    if (wantsRoom && handle && handle.getSize().asPercentage < ROOMY_PERCENT) handle.resize(`${ROOMY_PERCENT}%`);
  }, [open, panel]);

  return (
    <Panel
      panelRef={panel}
      collapsible
      collapsedSize={barHeight}
      groupResizeBehavior={collapsed ? 'preserve-pixel-size' : 'preserve-relative-size'}
      minSize={90}
      defaultSize={`${firstSize}%`}
      onResize={({ inPixels }) => setCollapsed(inPixels < 2 * barHeight)}
    >
      <Tabs.Root className="drawer" value={open.id} onValueChange={(tab) => store().update({ tab })}>
        <div className="drawer-bar">
          <Tabs.List aria-label="Drawer">
            {tabs.map(({ id, title, Badge }) => (
              <Tabs.Trigger key={id} value={id} className="tab" onClick={expand}>
                {title}
                {Badge && <Badge />}
              </Tabs.Trigger>
            ))}
          </Tabs.List>
          <IconButton
            icon={collapsed ? ChevronUp : ChevronDown}
            label={collapsed ? 'Show the drawer' : 'Hide the drawer'}
            onClick={() => (collapsed ? expand() : panel.current?.collapse())}
          />
        </div>
        <Tabs.Content className="drawer-content" value={open.id} hidden={collapsed}>
          <OnDemand key={open.id} what="This tab">
            {!collapsed && <open.Content />}
          </OnDemand>
        </Tabs.Content>
      </Tabs.Root>
    </Panel>
  );
}

/** In a lesson, an embed or a talk, the drawer is open only where it has something to show, and room for it. */
function useMakingWay(panel: ReturnType<typeof usePanelRef>, barHeight: number, isCramped: boolean): void {
  const makesWay = useStore((state) => isCompact(state) || state.workspace.lesson !== undefined);
  const isGraphBeside = useStore(showsGraphBeside);
  // Once for each draft, so that the drawer does not jump while someone types.
  const convertedDraft = useStore((state) => state.result && state.draft.id);
  useEffect(() => {
    const { result, workspace } = store();
    if (!result) return;
    const { error } = result.counts;
    const needsRoom = shownTabs(store()).find(({ id }) => id === workspace.tab)?.needsRoom;
    if (!makesWay) {
      if (needsRoom || error > 0) panel.current?.expand();
    } else if (isCramped) panel.current?.collapse();
    else if (needsRoom) panel.current?.resize(`${ROOMY_PERCENT}%`);
    else if (error > 0) panel.current?.resize(barHeight + PROBLEM_HEIGHT * (Math.min(error, 3) + 0.5));
    else panel.current?.collapse();
  }, [panel, convertedDraft, makesWay, barHeight, isCramped, isGraphBeside]);
}

import './panes.css';
import { ArrowLeft, ArrowRight } from 'lucide-react';
import { Tabs } from 'radix-ui';
import { type ReactNode, useEffect, useRef } from 'react';
import { Group, Panel, Separator, usePanelRef } from 'react-resizable-panels';
import type { Language } from '../../worker/protocol.ts';
import { LANGUAGE_NAMES, paneName } from '../store/selectors.ts';
import { store, useStore } from '../store/store.ts';
import { useShowsOnePane } from './layout.ts';
import { isForeign } from './pane-state.ts';
import { Pane } from './Pane.tsx';

export function Panes(): ReactNode {
  return useShowsOnePane() ? <PanesAsTabs /> : <PanesSideBySide />;
}

const NARROWEST_LLVM = 260;

function PanesSideBySide(): ReactNode {
  const llvmPanel = usePanelRef();
  const givesRoom = useStore(isForeign);
  const usualWidth = useRef<string>(undefined);
  useEffect(() => {
    const panel = llvmPanel.current;
    if (!panel) return;
    if (givesRoom) {
      usualWidth.current ??= `${panel.getSize().asPercentage}%`;
      panel.resize(NARROWEST_LLVM);
    } else if (usualWidth.current) {
      panel.resize(usualWidth.current);
      usualWidth.current = undefined;
    }
  }, [givesRoom, llvmPanel]);

  return (
    <Group className="panes">
      <Panel panelRef={llvmPanel} minSize={NARROWEST_LLVM} defaultSize="45%">
        <Pane pane="llvm" />
      </Panel>
      <Separator className="splitter" aria-label="Resize the panes">
        <Direction />
      </Separator>
      <Panel minSize={380}>
        <Pane pane="mlir" />
      </Panel>
    </Group>
  );
}

function PanesAsTabs(): ReactNode {
  const shown = useStore((state) => state.pane);
  const rightName = useStore((state) => paneName(state, 'mlir'));
  return (
    <Tabs.Root className="panes as-tabs" value={shown} onValueChange={(pane) => store().showPane(pane as Language)}>
      <div className="pane-tabs">
        <Tabs.List aria-label="Panes">
          {(['llvm', 'mlir'] as const).map((pane) => (
            <Tabs.Trigger key={pane} value={pane} className="tab">
              {pane === 'llvm' ? LANGUAGE_NAMES.llvm : rightName}
            </Tabs.Trigger>
          ))}
        </Tabs.List>
        <Direction />
      </div>
      <Tabs.Content key={shown} value={shown} tabIndex={-1}>
        <Pane pane={shown} />
      </Tabs.Content>
    </Tabs.Root>
  );
}

function Direction(): ReactNode {
  const fromLlvm = useStore((state) => state.workspace.language === 'llvm');
  const label = fromLlvm ? 'LLVM IR is converted to MLIR' : 'MLIR is converted to LLVM IR';
  return (
    <span className="direction" role="img" aria-label={label} title={label}>
      {fromLlvm ? <ArrowRight /> : <ArrowLeft />}
    </span>
  );
}

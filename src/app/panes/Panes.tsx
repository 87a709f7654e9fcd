import './panes.css';
import { ArrowLeft, ArrowRight } from 'lucide-react';
import { Tabs } from 'radix-ui';
import type { ReactNode } from 'react';
import { Group, Panel, Separator } from 'react-resizable-panels';
import type { Language } from '../../worker/protocol.ts';
import { LANGUAGE_NAMES } from '../store/selectors.ts';
import { store, useStore } from '../store/store.ts';
import { useShowsOnePane } from './layout.ts';
import { Pane } from './Pane.tsx';

export function Panes(): ReactNode {
  return useShowsOnePane() ? <PanesAsTabs /> : <PanesSideBySide />;
}

function PanesSideBySide(): ReactNode {
  return (
    <Group className="panes">
      <Panel minSize={260} defaultSize="45%">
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
  return (
    <Tabs.Root className="panes as-tabs" value={shown} onValueChange={(pane) => store().showPane(pane as Language)}>
      <div className="pane-tabs">
        <Tabs.List aria-label="Panes">
          {(['llvm', 'mlir'] as const).map((pane) => (
            <Tabs.Trigger key={pane} value={pane} className="tab">
              {LANGUAGE_NAMES[pane]}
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

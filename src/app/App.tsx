import './app.css';
import { Tooltip } from 'radix-ui';
import type { ReactNode } from 'react';
import { Group, Panel, Separator } from 'react-resizable-panels';
import { Drawer } from './drawer/Drawer.tsx';
import { DropZone } from './files/DropZone.tsx';
import { Notices } from './notices/Notices.tsx';
import { Panes } from './panes/Panes.tsx';
import { PipelineStrip } from './pipeline/PipelineStrip.tsx';
import { Toolbar } from './toolbar/Toolbar.tsx';

export function App(): ReactNode {
  return (
    <Tooltip.Provider delayDuration={500}>
      <Toolbar />
      <main className="workbench">
        <PipelineStrip />
        <Group orientation="vertical" className="workbench-panels">
          <Panel minSize="30%" className="workbench-panes">
            <Panes />
            <Notices />
          </Panel>
          <Separator className="splitter" aria-label="Resize the drawer" />
          <Drawer />
        </Group>
      </main>
      <DropZone />
    </Tooltip.Provider>
  );
}

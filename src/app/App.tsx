import './app.css';
import './ui/touch.css';
import { Tooltip } from 'radix-ui';
import type { ReactNode } from 'react';
import { Group, Panel, Separator } from 'react-resizable-panels';
import { Drawer } from './drawer/Drawer.tsx';
import { EmbedBar } from './embed/EmbedBar.tsx';
import { DropZone } from './files/DropZone.tsx';
import { LessonArea } from './lessons/LessonArea.tsx';
import { Notices } from './notices/Notices.tsx';
import { showsGraphBeside, useIsCramped } from './panes/layout.ts';
import { Panes } from './panes/Panes.tsx';
import { PipelineStrip } from './pipeline/PipelineStrip.tsx';
import { PresentBar } from './present/PresentBar.tsx';
import { useStore } from './store/store.ts';
import { Toolbar } from './toolbar/Toolbar.tsx';

export function App(): ReactNode {
  const embed = useStore((state) => state.embed);
  const isPresenting = useStore((state) => state.isPresenting);
  const isCramped = useIsCramped();
  const isGraphBeside = useStore(showsGraphBeside);
  return (
    <Tooltip.Provider delayDuration={500}>
      {embed ? <EmbedBar /> : isPresenting ? <PresentBar /> : <Toolbar />}
      <main
        className="workbench"
        data-embed={embed}
        data-cramped={isCramped || undefined}
        data-graph-beside={isGraphBeside || undefined}
      >
        <LessonArea />
        <div className="workbench-code">
          <PipelineStrip />
          <Group orientation={isGraphBeside ? 'horizontal' : 'vertical'} className="workbench-panels">
            <Panel minSize="30%" className="workbench-panes">
              <Panes />
              <Notices />
            </Panel>
            <Separator className="splitter" aria-label="Resize the drawer" />
            <Drawer />
          </Group>
        </div>
      </main>
      {embed !== 'read-only' && <DropZone />}
    </Tooltip.Provider>
  );
}

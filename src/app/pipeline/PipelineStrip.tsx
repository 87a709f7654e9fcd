import './pipeline.css';
import { ChevronsDown, Eraser } from 'lucide-react';
import { Switch } from 'radix-ui';
import type { ReactNode } from 'react';
import { useShallow } from 'zustand/shallow';
import { isOrderTheTask } from '../lessons/order-task.ts';
import { isCompact, selectedStage } from '../store/selectors.ts';
import { store, useStore } from '../store/store.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { Hint } from '../ui/Hint.tsx';
import { enabledFlags, freezePipeline, replacePipeline, setSwitch } from './actions.ts';
import { AddPass } from './AddPass.tsx';
import { useDumpLook } from './dump.ts';
import { DumpStrip } from './DumpStrip.tsx';
import { PipelineText } from './PipelineText.tsx';
import { StageList } from './StageList.tsx';

export function PipelineStrip(): ReactNode {
  const dump = useStore((state) => state.result?.dump);
  const showsOwnPasses = useDumpLook((look) => look.showsOwnPasses);
  // Passes that the person chose, or whose result is on view, are never out of sight.
  const needsOwnPasses = useStore((state) => {
    const { pipeline } = state.workspace;
    return selectedStage(state) > 0 || (pipeline !== 'auto' && pipeline.length > 0);
  });
  return (
    <>
      {dump && <DumpStrip steps={dump} needsOwnPasses={needsOwnPasses} />}
      {(!dump || showsOwnPasses || needsOwnPasses) && <OwnPasses />}
    </>
  );
}

function OwnPasses(): ReactNode {
  const isEmpty = useStore(({ workspace: { pipeline }, run }) =>
    pipeline === 'auto' ? !run?.flags.length : pipeline.length === 0,
  );
  const isNeeded = useStore(
    (state) => !isCompact(state) || (state.embed === 'editable' && state.workspace.pipeline !== 'auto'),
  );
  if (isEmpty && !isNeeded) return null;
  return (
    <section className="pipeline" aria-label="Pipeline">
      <StageList>
        <AddPass />
      </StageList>
      <div className="pipeline-controls">
        <Toggles />
        <LowerButton />
        <PipelineText />
        <IconButton icon={Eraser} label="Remove all passes" disabled={isEmpty} onClick={() => replacePipeline([])} />
      </div>
    </section>
  );
}

/** Stays pressed for as long as the passes follow the module. LLVM IR is already as low as it goes. */
function LowerButton(): ReactNode {
  const isAutomatic = useStore((state) => state.workspace.pipeline === 'auto');
  const isMlir = useStore((state) => state.workspace.language === 'mlir');
  if (!isMlir) return null;
  const hint = isAutomatic
    ? 'These are the passes that this module needs. They follow your edits until you change them.'
    : 'Pick the passes that this module needs, in a working order';
  return (
    <Hint text={hint}>
      <Button
        icon={ChevronsDown}
        variant="outlined"
        aria-pressed={isAutomatic}
        onClick={isAutomatic ? freezePipeline : lowerAutomatically}
      >
        Lower to LLVM{isAutomatic && ': auto'}
      </Button>
    </Hint>
  );
}

function lowerAutomatically(): void {
  if (isOrderTheTask()) store().notify({ tone: 'done', message: 'This task leaves the order of the passes to you.' });
  else replacePipeline('auto');
}

function Toggles(): ReactNode {
  const toggles = useStore((state) => state.result?.toggles);
  const enabled = useStore(useShallow(enabledFlags));
  return toggles
    ?.filter(({ flag, applies }) => applies || enabled.includes(flag))
    .map(({ flag, title, hint }) => (
      <Hint key={flag} text={hint}>
        <label className="switch">
          <Switch.Root checked={enabled.includes(flag)} onCheckedChange={(isOn) => setSwitch(flag, isOn)}>
            <Switch.Thumb />
          </Switch.Root>
          {title}
        </label>
      </Hint>
    ));
}

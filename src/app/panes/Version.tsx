import { ArrowUpToLine, Check, ChevronsUpDown } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import type { ReactNode } from 'react';
import type { VersionChoice } from '../../worker/protocol.ts';
import { askEngine } from '../conversion/conversion.ts';
import { store, useStore } from '../store/store.ts';
import { Button } from '../ui/Button.tsx';
import { Hint } from '../ui/Hint.tsx';
import { Menu } from '../ui/Menu.tsx';

const CHOICES: readonly { version: VersionChoice; title: string; detail: string }[] = [
  { version: 'auto', title: 'Auto', detail: '22, unless the text is written with typed pointers' },
  { version: 22, title: 'MLIR 22', detail: 'Opaque pointers: !llvm.ptr' },
  { version: 15, title: 'MLIR 15', detail: 'Typed pointers: !llvm.ptr<i8>' },
];

export function VersionMenu(): ReactNode {
  const choice = useStore((state) => state.workspace.version);
  const chosen = useStore((state) => state.result?.version ?? 22);
  const reason = useStore((state) => state.result?.versionReason);
  const label = choice === 'auto' ? `MLIR ${chosen} (auto)` : `MLIR ${choice}`;

  return (
    <Menu align="end" className="version-menu" trigger={<Button icon={ChevronsUpDown}>{label}</Button>}>
      <DropdownMenu.RadioGroup value={String(choice)}>
        {CHOICES.map(({ version, title, detail }) => (
          <DropdownMenu.RadioItem
            key={version}
            className="menu-item"
            value={String(version)}
            onSelect={() => store().update({ version })}
          >
            <Check visibility={version === choice ? undefined : 'hidden'} />
            <div>
              <div className="item-title">{title}</div>
              <div className="item-detail">{(version === 'auto' && choice === 'auto' && reason) || detail}</div>
            </div>
          </DropdownMenu.RadioItem>
        ))}
      </DropdownMenu.RadioGroup>
    </Menu>
  );
}

export function UpgradeButton(): ReactNode {
  const isOffered = useStore((state) => state.result?.canUpgrade && state.embed !== 'read-only');
  if (!isOffered) return null;
  return (
    <Hint text="Rewrite the module as MLIR 22. Your text stays in Drafts.">
      <Button icon={ArrowUpToLine} variant="tinted" onClick={() => void upgrade()}>
        Upgrade
      </Button>
    </Hint>
  );
}

async function upgrade(): Promise<void> {
  const { text, piece } = store().workspace;
  const upgraded = await askEngine('upgrade', undefined);
  if (!upgraded || store().workspace.text !== text) return;
  if ('error' in upgraded) return store().notify({ tone: 'problem', message: `Cannot upgrade: ${upgraded.error}` });
  store().replaceSource('mlir', upgraded.text);
  store().update({ version: 'auto', piece });
}

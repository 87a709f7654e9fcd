import './shortcuts.css';
import { Keyboard } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from '../store/store.ts';
import { IconButton } from '../ui/Button.tsx';
import { LicencesLink } from '../ui/LicencesLink.tsx';
import { Modal } from '../ui/Modal.tsx';
import { SHORTCUTS } from './shortcuts.ts';

const CTRL = navigator.userAgent.includes('Mac') ? 'Cmd' : 'Ctrl';

export function ShortcutsButton(): ReactNode {
  return (
    <Modal
      title="Keyboard shortcuts"
      trigger={<IconButton icon={Keyboard} label="Keyboard shortcuts" />}
      open={useStore((state) => state.listsShortcuts)}
      onOpenChange={(listsShortcuts) => useStore.setState({ listsShortcuts })}
    >
      <div className="shortcuts">
        {Object.entries(SHORTCUTS).map(([where, shortcuts]) => (
          <div key={where}>
            <h3 className="menu-label">{where}</h3>
            <dl>
              {shortcuts.map(([keys, does]) => (
                <div key={does}>
                  <dt>{does}</dt>
                  <dd>
                    {keys.split(' ').map((key) => (
                      <kbd key={key}>{key.replace('Ctrl', CTRL)}</kbd>
                    ))}
                  </dd>
                </div>
              ))}
            </dl>
          </div>
        ))}
      </div>
      <LicencesLink className="licences" />
    </Modal>
  );
}

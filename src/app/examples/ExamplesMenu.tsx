import './examples.css';
import { FileCode } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import type { ReactNode } from 'react';
import { Button } from '../ui/Button.tsx';
import { LicencesLink } from '../ui/LicencesLink.tsx';
import { Menu } from '../ui/Menu.tsx';
import { useIsPhone } from '../ui/screen.ts';
import { EXAMPLES_BY_TOPIC, openExample } from './examples.ts';

export function ExamplesMenu(): ReactNode {
  const isPhone = useIsPhone();
  return (
    <Menu
      className="examples"
      trigger={
        <Button icon={FileCode} collapses>
          Examples
        </Button>
      }
    >
      {Object.entries(EXAMPLES_BY_TOPIC).map(([topic, examples]) => (
        <DropdownMenu.Group key={topic}>
          <DropdownMenu.Label className="menu-label">{topic}</DropdownMenu.Label>
          {examples.map((example) => (
            <DropdownMenu.Item key={example.title} className="menu-item two-line" onSelect={() => openExample(example)}>
              <span className="item-title">{example.title}</span>
              <span className="item-detail">{example.detail}</span>
            </DropdownMenu.Item>
          ))}
        </DropdownMenu.Group>
      ))}
      {/* Elsewhere the link is under the keyboard shortcuts. */}
      {isPhone && (
        <DropdownMenu.Item asChild className="menu-item">
          <LicencesLink />
        </DropdownMenu.Item>
      )}
    </Menu>
  );
}

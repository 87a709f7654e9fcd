import './examples.css';
import { FileCode } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import type { ReactNode } from 'react';
import { LANGUAGE_NAMES } from '../store/selectors.ts';
import { Button } from '../ui/Button.tsx';
import { Menu } from '../ui/Menu.tsx';
import { EXAMPLES, openExample } from './examples.ts';

export function ExamplesMenu(): ReactNode {
  return (
    <Menu
      className="examples"
      trigger={
        <Button icon={FileCode} collapses>
          Examples
        </Button>
      }
    >
      {(['llvm', 'mlir'] as const).map((language) => (
        <DropdownMenu.Group key={language}>
          <DropdownMenu.Label className="menu-label">From {LANGUAGE_NAMES[language]}</DropdownMenu.Label>
          {EXAMPLES.filter(({ workspace }) => workspace.language === language).map((example) => (
            <DropdownMenu.Item key={example.title} className="menu-item two-line" onSelect={() => openExample(example)}>
              <span className="item-title">{example.title}</span>
              <span className="item-detail">{example.detail}</span>
            </DropdownMenu.Item>
          ))}
        </DropdownMenu.Group>
      ))}
    </Menu>
  );
}

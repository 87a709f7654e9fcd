import type { LucideIcon } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import { FLOATING } from './floating.ts';

interface MenuProps extends DropdownMenu.DropdownMenuContentProps {
  trigger: ReactElement;
}

export function Menu({ trigger, className = '', ...content }: MenuProps): ReactNode {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>{trigger}</DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content {...FLOATING} loop {...content} className={`floating ${className}`} />
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}

interface MenuItemProps extends DropdownMenu.DropdownMenuItemProps {
  icon: LucideIcon;
  shortcut?: string;
}

export function MenuItem({ icon: Icon, shortcut, children, ...item }: MenuItemProps): ReactNode {
  return (
    <DropdownMenu.Item className="menu-item" {...item}>
      <Icon />
      {children}
      {shortcut && <kbd aria-hidden>{shortcut}</kbd>}
    </DropdownMenu.Item>
  );
}

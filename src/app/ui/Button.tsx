import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Hint } from './Hint.tsx';

interface ButtonProps extends Omit<ComponentProps<'button'>, 'className'> {
  icon?: LucideIcon;
  variant?: 'plain' | 'outlined' | 'tinted' | 'primary';
  /** Shows only its icon on a narrow screen. */
  collapses?: boolean;
}

export function Button({ icon: Icon, variant = 'plain', collapses, children, ...rest }: ButtonProps): ReactNode {
  return (
    <button type="button" {...rest} className={`button ${variant} ${collapses ? 'collapses' : ''}`}>
      {Icon && <Icon />}
      <span className="button-label">{children}</span>
    </button>
  );
}

interface IconButtonProps extends Omit<ComponentProps<'button'>, 'className' | 'children'> {
  icon: LucideIcon;
  label: string;
}

export function IconButton({ icon: Icon, label, ...rest }: IconButtonProps): ReactNode {
  return (
    <Hint text={label}>
      <button type="button" aria-label={label} {...rest} className="button icon-only">
        <Icon />
      </button>
    </Hint>
  );
}

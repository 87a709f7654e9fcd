import type { ComponentProps, ReactNode } from 'react';

export function LicencesLink(props: ComponentProps<'a'>): ReactNode {
  return (
    <a {...props} href="third-party-notices.txt" target="_blank">
      Third-party licences
    </a>
  );
}

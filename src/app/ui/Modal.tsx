import { X } from 'lucide-react';
import { Dialog } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';

interface ModalProps extends Pick<Dialog.DialogProps, 'open' | 'onOpenChange'> {
  title: string;
  trigger: ReactElement;
  children: ReactNode;
}

export function Modal({ title, trigger, children, ...root }: ModalProps): ReactNode {
  return (
    <Dialog.Root {...root}>
      <Dialog.Trigger asChild>{trigger}</Dialog.Trigger>
      <Dialog.Portal>
        <Dialog.Overlay className="modal-overlay">
          <Dialog.Content className="modal" aria-describedby={undefined}>
            <div className="modal-bar">
              <Dialog.Title>{title}</Dialog.Title>
              <Dialog.Close className="button icon-only" aria-label="Close">
                <X />
              </Dialog.Close>
            </div>
            {children}
          </Dialog.Content>
        </Dialog.Overlay>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

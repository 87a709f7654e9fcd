import { FolderOpen } from 'lucide-react';
import { type ChangeEvent, type ReactNode, useRef } from 'react';
import { Button } from '../ui/Button.tsx';
import { openFile } from './files.ts';

export function OpenButton(): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const onChange = ({ target }: ChangeEvent<HTMLInputElement>): void => {
    const file = target.files?.[0];
    if (file) void openFile(file);
    // Otherwise choosing the same file again would not count as a change.
    target.value = '';
  };
  return (
    <>
      <Button icon={FolderOpen} collapses onClick={() => input.current?.click()}>
        Open
      </Button>
      <input ref={input} type="file" hidden onChange={onChange} />
    </>
  );
}

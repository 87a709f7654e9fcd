import './drop-zone.css';
import { type DragEvent, type ReactNode, useEffect, useState } from 'react';
import { openFile } from './files.ts';

/** Covers the page while a file is dragged over it. */
export function DropZone(): ReactNode {
  const [dragging, setDragging] = useState(false);
  useEffect(() => {
    const onEnter = (event: globalThis.DragEvent): void => setDragging(!!event.dataTransfer?.types.includes('Files'));
    addEventListener('dragenter', onEnter);
    return () => removeEventListener('dragenter', onEnter);
  }, []);
  if (!dragging) return null;

  const onDrop = (event: DragEvent): void => {
    event.preventDefault();
    setDragging(false);
    const file = event.dataTransfer.files.item(0);
    if (file) void openFile(file);
  };
  return (
    <div
      className="drop-zone"
      onDragOver={(event) => event.preventDefault()}
      onDragLeave={() => setDragging(false)}
      onDrop={onDrop}
    >
      <p>Drop a .ll or .mlir file to open it</p>
    </div>
  );
}

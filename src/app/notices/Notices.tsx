import './notices.css';
import { Check, TriangleAlert, X } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import type { Notice } from '../store/notice-slice.ts';
import { store, useStore } from '../store/store.ts';
import { Button, IconButton } from '../ui/Button.tsx';

const READING_TIME_MS = 3000;
const DECIDING_TIME_MS = 12_000;

export function Notices(): ReactNode {
  const notices = useStore((state) => state.notices);
  return (
    <div className="notices" aria-live="polite">
      {notices.map((notice) => (
        <NoticeRow key={notice.message} notice={notice} />
      ))}
    </div>
  );
}

function NoticeRow({ notice }: { notice: Notice }): ReactNode {
  const { tone, message, action } = notice;
  useEffect(() => {
    if (notice.tone === 'problem') return;
    const timer = setTimeout(() => store().dismiss(notice), notice.action ? DECIDING_TIME_MS : READING_TIME_MS);
    return () => clearTimeout(timer);
  }, [notice]);

  const act = (): void => {
    store().dismiss(notice);
    action?.run();
  };
  return (
    <div className={`notice ${tone}`} role={tone === 'problem' ? 'alert' : undefined}>
      {tone === 'problem' ? <TriangleAlert /> : <Check />}
      <p>{message}</p>
      {action && (
        <Button variant="tinted" onClick={act}>
          {action.label}
        </Button>
      )}
      <IconButton icon={X} label="Dismiss" onClick={() => store().dismiss(notice)} />
    </div>
  );
}

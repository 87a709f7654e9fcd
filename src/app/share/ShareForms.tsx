import { Check, Copy, Download, TriangleAlert } from 'lucide-react';
import { Switch, Tabs } from 'radix-ui';
import { lazy, type ReactNode, useState } from 'react';
import type { Workspace } from '../../link/index.ts';
import { Button } from '../ui/Button.tsx';
import { copy } from '../ui/clipboard.ts';
import { OnDemand } from '../ui/OnDemand.tsx';
import { saveAsFile, type Shared } from './sharing.ts';
import { iframeSnippet, markdownLink } from './snippets.ts';

const QrCode = lazy(() => import('./QrCode.tsx'));

/** The shortest message limit among the common chat tools. */
const CHAT_LIMIT = 2000;
const IS_ON_LOOPBACK = ['localhost', '127.0.0.1', '[::1]'].includes(location.hostname);

export function ShareForms({ shared }: { shared: Shared }): ReactNode {
  const { url, wasCopied, workspace } = shared;
  const [isReadOnly, setReadOnly] = useState(false);
  const isTooLong = url.length > CHAT_LIMIT;

  return (
    <Tabs.Root defaultValue="Link">
      <Tabs.List aria-label="Ways to share">
        {['Link', 'Markdown', 'Embed', 'QR code'].map((way) => (
          <Tabs.Trigger key={way} value={way.replace(' ', '-')} className="tab">
            {way}
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      <Tabs.Content value="Link" tabIndex={-1}>
        <Snippet label="Link" what="the link" text={url}>
          {wasCopied && (
            <p className="share-copied" role="status">
              <Check /> Link copied
            </p>
          )}
        </Snippet>
      </Tabs.Content>
      <Tabs.Content value="Markdown" tabIndex={-1}>
        <Snippet label="Markdown link" what="the Markdown link" text={markdownLink(shared)} />
      </Tabs.Content>
      <Tabs.Content value="Embed" tabIndex={-1}>
        <Snippet label="HTML" what="the HTML" text={iframeSnippet(shared, isReadOnly ? 'read-only' : 'editable')}>
          <label className="switch">
            <Switch.Root checked={isReadOnly} onCheckedChange={setReadOnly}>
              <Switch.Thumb />
            </Switch.Root>
            Read-only
          </label>
        </Snippet>
      </Tabs.Content>
      <Tabs.Content value="QR-code" tabIndex={-1}>
        <OnDemand what="The QR code">
          <QrCode url={url} />
        </OnDemand>
      </Tabs.Content>
      <FileOffer workspace={workspace} isNeeded={isTooLong}>
        {isTooLong
          ? `At ${url.length.toLocaleString()} characters, this link is too long for some chat tools. Send a file, which Open reads.`
          : 'The link itself holds the work. Nothing is uploaded.'}
        {IS_ON_LOOPBACK && ' This address works only on this computer.'}
      </FileOffer>
    </Tabs.Root>
  );
}

interface FileOfferProps {
  workspace: Workspace;
  /** Whether a link will not do. */
  isNeeded: boolean;
  children: ReactNode;
}

export function FileOffer({ workspace, isNeeded, children }: FileOfferProps): ReactNode {
  return (
    <div className="share-footer" data-warning={isNeeded || undefined}>
      {isNeeded && <TriangleAlert />}
      <p>{children}</p>
      <Button icon={Download} variant={isNeeded ? 'outlined' : 'plain'} onClick={() => saveAsFile(workspace)}>
        Save a file
      </Button>
    </div>
  );
}

interface SnippetProps {
  label: string;
  what: string;
  text: string;
  children?: ReactNode;
}

function Snippet({ label, what, text, children }: SnippetProps): ReactNode {
  return (
    <>
      <input
        className="field code"
        aria-label={label}
        readOnly
        value={text}
        onFocus={({ target }) => target.select()}
      />
      <div className="share-actions">
        {children}
        <Button icon={Copy} variant="outlined" onClick={() => void copy(text, what)}>
          Copy
        </Button>
      </div>
    </>
  );
}

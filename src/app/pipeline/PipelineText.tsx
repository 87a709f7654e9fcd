import { Copy, Terminal } from 'lucide-react';
import { Popover } from 'radix-ui';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { askEngine } from '../conversion/conversion.ts';
import { fileNameFor } from '../files/files.ts';
import { store } from '../store/store.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { copy } from '../ui/clipboard.ts';
import { FLOATING } from '../ui/floating.ts';
import { enabledFlags, replacePipeline } from './actions.ts';
import { commandFor, shellQuote } from './flags.ts';
import { keepingSwitchedOff } from './switched-off.ts';

/** The pipeline as text: one to paste, or the command that runs this one. */
export function PipelineText(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <Popover.Root open={isOpen} onOpenChange={setOpen}>
      <Popover.Trigger asChild>
        <IconButton icon={Terminal} label="Paste or copy the pipeline" />
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content
          {...FLOATING}
          align="end"
          className="floating form pipeline-text"
          aria-label="The pipeline as text"
        >
          <Form onDone={() => setOpen(false)} />
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}

function Form({ onDone }: { onDone: () => void }): ReactNode {
  const [initial] = useState(() => enabledFlags(store()).map(shellQuote).join('\n'));
  const [text, setText] = useState(initial);
  const [error, setError] = useState<string>();
  const [differences, setDifferences] = useState<readonly string[]>([]);

  /** Nothing where the text is no pipeline, which is then shown. */
  const readFlags = async (): Promise<string[] | undefined> => {
    const parsed = text.trim() === '' ? { flags: [] } : await askEngine('parsePipeline', text);
    if (!parsed || 'flags' in parsed) return parsed?.flags;
    setError(parsed.error);
    return undefined;
  };
  const apply = async (): Promise<void> => {
    const flags = await readFlags();
    if (!flags) return;
    // The box does not show the passes that are switched off, so nobody meant to delete them.
    replacePipeline(keepingSwitchedOff(store().workspace.pipeline, flags));
    onDone();
  };
  const copyCommand = async (): Promise<void> => {
    const flags = await readFlags();
    const stock = flags && (await askEngine('stockPipeline', flags));
    if (!stock) return;
    if ('obstacle' in stock) return setError(`There is no equal command: ${stock.obstacle}. Nothing was copied.`);
    await copy(commandFor(stock.flags, fileNameFor(store().workspace.language)), 'the mlir-opt command');
    setDifferences(stock.differences);
    // Closing would throw away what was typed.
    if (stock.differences.length === 0 && text === initial) onDone();
  };
  const edit = (typed: string): void => {
    setText(typed);
    setError(undefined);
    setDifferences([]);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) void apply();
  };

  return (
    <>
      <textarea
        className="field code"
        rows={8}
        aria-label="Pipeline"
        aria-invalid={error !== undefined}
        placeholder="mlir-opt --canonicalize --cse"
        spellCheck={false}
        autoCapitalize="off"
        value={text}
        onChange={({ target }) => edit(target.value)}
        onFocus={({ target }) => target.select()}
        onKeyDown={onKeyDown}
      />
      {error === undefined ? (
        <p className="floating-hint">Paste flags, a whole mlir-opt or opt command, or a --pass-pipeline string.</p>
      ) : (
        <p className="pipeline-error" role="alert">
          {error}
        </p>
      )}
      {differences.length > 0 && (
        <div className="pipeline-differences" role="alert">
          <strong>The command may not print what you see here.</strong>
          {differences.map((difference) => (
            <p key={difference}>{difference}</p>
          ))}
        </div>
      )}
      <div className="pipeline-text-actions">
        <Button icon={Copy} variant="outlined" onClick={() => void copyCommand()}>
          Copy mlir-opt command
        </Button>
        <Button variant="primary" onClick={() => void apply()}>
          Use this pipeline
        </Button>
      </div>
    </>
  );
}

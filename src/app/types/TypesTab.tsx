import './types.css';
import { CircleX } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { create } from 'zustand';
import type { Language, TypeAnswer } from '../../worker/protocol.ts';
import { askEngine } from '../conversion/conversion.ts';
import { GuessNote } from '../drawer/GuessNote.tsx';
import { paneTextOf, usePaneText } from '../drawer/pane-text.ts';
import { useCursor, type Cursor } from '../drawer/use-cursor.ts';
import { useLatestAnswer } from '../drawer/use-latest-answer.ts';
import { isOtherWork, LANGUAGE_NAMES } from '../store/selectors.ts';
import { store, useStore } from '../store/store.ts';
import { Report } from './Report.tsx';

interface Choice {
  readonly type: string;
  /** The pane last clicked in. Until then it is the source. */
  readonly pane: Language | undefined;
  readonly triple: string;
}

const TARGETS = [
  ['x86-64', 'x86_64-unknown-linux-gnu'],
  ['AArch64', 'aarch64-unknown-linux-gnu'],
  ['i386', 'i386-unknown-linux-gnu'],
  ['Arm, 32 bits', 'armv7-none-eabi'],
  ['WebAssembly', 'wasm32'],
];

const NO_CHOICE: Choice = { type: '', pane: undefined, triple: '' };
/** It outlasts the tab, but not the draft. */
const useChoice = create<Choice>()(() => NO_CHOICE);
const choose = useChoice.setState;
useStore.subscribe((state, previous) => isOtherWork(state, previous) && choose(NO_CHOICE));

export default function TypesTab(): ReactNode {
  const { type, triple, pane: clicked } = useChoice();
  const source = useStore((state) => state.workspace.language);
  const pane = usePaneText(clicked ?? source);
  const answer = useLatestAnswer(
    'inspectType',
    useMemo(() => ({ pane, type, triple: triple || undefined }), [pane, type, triple]),
  );
  useCursor((cursor) => void chooseAt(cursor));
  if (!answer) return null;

  const { outcome, moduleLayout } = answer;
  return (
    <div className="bench types">
      <div className="bench-side">
        <input
          className="field code"
          aria-label="Type"
          placeholder="Type or click a type"
          spellCheck={false}
          autoCapitalize="off"
          autoComplete="off"
          value={type}
          onChange={(event) => choose({ type: event.target.value })}
        />
        <select
          className="field"
          aria-label="Data layout"
          title={triple || moduleLayout}
          value={triple}
          onChange={(event) => choose({ triple: event.target.value })}
        >
          <option value="">{moduleLayout ? "The module's data layout" : "LLVM's default data layout"}</option>
          {TARGETS.map(([name, target]) => (
            <option key={target} value={target}>
              Layout of {name}
            </option>
          ))}
        </select>
        <ModuleTypes answer={answer} language={pane.language} />
      </div>
      <section className="type-report" aria-label="About the type" tabIndex={0}>
        {'message' in outcome ? (
          <div className="bench-fault" role="status">
            <CircleX />
            <div>
              <strong>{outcome.message}</strong>
              {outcome.reasons.map((reason) => (
                <p key={reason}>{reason}</p>
              ))}
            </div>
          </div>
        ) : (
          <>
            <GuessNote structs={outcome.guessed} withheld="the layout is not shown" />
            {triple && <ForeignLayoutNote triple={triple} />}
            <Report report={outcome} language={pane.language} onChoose={(part) => choose({ type: part })} />
          </>
        )}
      </section>
    </div>
  );
}

function ForeignLayoutNote({ triple }: { triple: string }): ReactNode {
  const [name] = TARGETS.find(([, target]) => target === triple)!;
  return (
    <p className="type-caveat item-detail" role="note">
      This is the same type under the layout of {name}, and not C's <code>sizeof</code> there. A C compiler for that
      target may pick other types for <code>long</code>, <code>size_t</code>, <code>long double</code>, unions and
      bit-fields.
    </p>
  );
}

async function chooseAt({ pane, offset }: Cursor): Promise<void> {
  const type = await askEngine('typeAt', { pane: paneTextOf(store(), pane), offset });
  if (type !== undefined) choose({ type, pane });
}

function ModuleTypes({ answer, language }: { answer: TypeAnswer; language: Language }): ReactNode {
  if (answer.moduleTypes.length === 0) return null;
  return (
    <div className="module-types">
      <h3>In the {LANGUAGE_NAMES[language]}</h3>
      <ul className="bench-list" aria-label="Types in the module">
        {answer.moduleTypes.map(({ type, written }) => (
          <li key={type}>
            <button type="button" aria-current={type === answer.type} onClick={() => choose({ type })}>
              <code>{type}</code>
              {written > 0 && <span className="item-detail">{written.toLocaleString()}×</span>}
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}

import type { ReactNode } from 'react';
import type { Language } from '../../worker/protocol.ts';
import { languageIn } from '../store/selectors.ts';
import { useStore } from '../store/store.ts';
import { Segmented } from '../ui/Segmented.tsx';

interface SubjectProps {
  pane: Language;
  functions: readonly { readonly name: string }[];
  name: string | undefined;
  onPane: (pane: Language) => void;
  onName: (name: string) => void;
}

const LEFT = { value: 'llvm', label: 'LLVM IR', hint: 'The text in the LLVM IR pane' } as const;
const RIGHT = {
  mlir: { value: 'mlir', label: 'MLIR', hint: 'The text in the MLIR pane, at the selected stage' },
  llvm: { value: 'mlir', label: 'Stage', hint: 'The selected stage, as LLVM IR' },
} as const;

/** Chooses a function, and the pane to take it from. */
export function Subject({ pane, functions, name, onPane, onName }: SubjectProps): ReactNode {
  const right = useStore((state) => RIGHT[languageIn(state, 'mlir')]);
  return (
    <>
      <Segmented<Language> label="Pane" segments={[LEFT, right]} value={pane} onChange={onPane} />
      <select
        className="field code"
        aria-label="Function"
        value={name ?? ''}
        disabled={functions.length === 0}
        onChange={(event) => onName(event.target.value)}
      >
        {functions.map((item) => (
          <option key={item.name} value={item.name}>
            {item.name.startsWith('(') ? item.name : `@${item.name}`}
          </option>
        ))}
      </select>
    </>
  );
}

// What the form says: the pane, the function and its arguments.
import { create } from 'zustand';
import type { Call, EntryPoint, Language } from '../../worker/protocol.ts';
import { useAnswer } from '../conversion/use-answer.ts';
import { useStore } from '../store/store.ts';

interface Form {
  readonly pane: Language | undefined;
  readonly name: string | undefined;
  /** By function, position and type, so that an edit to the signature brings back a fitting example. */
  readonly typed: Readonly<Record<string, string>>;
}

export interface CallForm {
  readonly pane: Language;
  /** Absent until the engine has answered about a text without errors. */
  readonly functions: readonly EntryPoint[] | undefined;
  readonly entry: EntryPoint | undefined;
  readonly call: Call | undefined;
  setPane(pane: Language): void;
  setName(name: string): void;
  setArgument(index: number, text: string): void;
}

const EMPTY: Form = { pane: undefined, name: undefined, typed: {} };
const useForm = create<Form>()(() => EMPTY);
useStore.subscribe(({ draft }, previous) => draft.id !== previous.draft.id && useForm.setState(EMPTY));

export function useCall(): CallForm {
  const { pane, name, typed } = useForm();
  const source = useStore((state) => state.workspace.language);
  const functions = useAnswer('functionsToRun', undefined);
  const named = (wanted: string | undefined): EntryPoint | undefined => functions?.find((item) => item.name === wanted);
  const entry = named(name) ?? named('main') ?? functions?.at(0);
  const keyOf = (index: number): string => JSON.stringify([entry?.name, index, entry?.parameters[index].type]);

  return {
    pane: pane ?? source,
    functions,
    entry,
    call: entry && {
      entry: entry.name,
      arguments: entry.parameters.map(({ example }, index) => typed[keyOf(index)] ?? example ?? ''),
    },
    setPane: (chosen) => useForm.setState({ pane: chosen }),
    setName: (chosen) => useForm.setState({ name: chosen }),
    setArgument: (index, text) => useForm.setState({ typed: { ...typed, [keyOf(index)]: text } }),
  };
}

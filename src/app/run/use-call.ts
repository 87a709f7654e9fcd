// What the form says: the pane, the function and its arguments.
import { create } from 'zustand';
import type { Call, Counterexample, EntryPoint, Language } from '../../worker/protocol.ts';
import { useAnswer } from '../conversion/use-answer.ts';
import { isOtherWork } from '../store/selectors.ts';
import { useStore } from '../store/store.ts';

interface Form {
  readonly pane: Language | undefined;
  readonly name: string | undefined;
  /** By function, position and type, so that an edit to the signature brings back a fitting example. */
  readonly typed: Readonly<Record<string, string>>;
  /** By function, what a counterexample has its globals hold. */
  readonly globals: ReadonlyMap<string, Counterexample['input']>;
}

export interface CallForm {
  readonly pane: Language;
  /** Absent until the engine has answered about a text without errors. */
  readonly functions: readonly EntryPoint[] | undefined;
  readonly entry: EntryPoint | undefined;
  readonly call: Call | undefined;
  /** They follow the arguments of the call. */
  readonly globals: Counterexample['input'];
  setPane(pane: Language): void;
  setName(name: string): void;
  setArgument(index: number, text: string): void;
  /** An empty text leaves the global as the module defines it. */
  setGlobal(name: string, text: string): void;
  /** Fills in the form of each of these functions. */
  load(names: readonly string[], counterexample: Counterexample): void;
}

const EMPTY: Form = { pane: undefined, name: undefined, typed: {}, globals: new Map() };
const useForm = create<Form>()(() => EMPTY);
useStore.subscribe((state, previous) => isOtherWork(state, previous) && useForm.setState(EMPTY));

export function useCall(): CallForm {
  const { pane, name, typed, globals } = useForm();
  const source = useStore((state) => state.workspace.language);
  const functions = useAnswer('functionsToRun', undefined);
  const named = (wanted: string | undefined): EntryPoint | undefined => functions?.find((item) => item.name === wanted);
  const entry = named(name) ?? named('main') ?? functions?.at(0);
  const keyOf = (index: number, of: EntryPoint | undefined = entry): string =>
    JSON.stringify([of?.name, index, of?.parameters[index].type]);
  const own = (entry && globals.get(entry.name)) ?? [];

  return {
    pane: pane ?? source,
    functions,
    entry,
    call: entry && {
      entry: entry.name,
      arguments: [
        ...entry.parameters.map(({ example }, index) => typed[keyOf(index)] ?? example ?? ''),
        ...own.flatMap((global) => (global.value.trim() === '' ? [] : `${global.name}=${global.value}`)),
      ],
    },
    globals: own,
    setPane: (chosen) => useForm.setState({ pane: chosen }),
    setName: (chosen) => useForm.setState({ name: chosen }),
    setArgument: (index, text) => useForm.setState({ typed: { ...typed, [keyOf(index)]: text } }),
    setGlobal(global, value) {
      const changed = own.map((other) => (other.name === global ? { ...other, value } : other));
      useForm.setState({ globals: new Map(globals).set(entry!.name, changed) });
    },
    load(names, { input }) {
      const loaded = { typed: { ...typed }, globals: new Map(globals) };
      for (const each of names.flatMap((wanted) => named(wanted) ?? [])) {
        for (const index of each.parameters.keys()) loaded.typed[keyOf(index, each)] = input[index].value;
        loaded.globals.set(each.name, input.slice(each.parameters.length));
      }
      useForm.setState(loaded);
    },
  };
}

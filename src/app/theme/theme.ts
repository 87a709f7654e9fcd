import { create } from 'zustand';
import { readPreference, writePreference } from '../store/preferences.ts';

export type Theme = 'light' | 'dark';

const systemPrefersDark = matchMedia('(prefers-color-scheme: dark)');

/** A store of its own, because the theme belongs to the browser and not to the work in it. */
export const useTheme = create<Theme>()(() => savedTheme() ?? systemTheme());

export function startTheme(): void {
  const apply = (theme: Theme): void => void (document.documentElement.dataset.theme = theme);
  apply(useTheme.getState());
  useTheme.subscribe(apply);
  systemPrefersDark.addEventListener('change', () => useTheme.setState(savedTheme() ?? systemTheme(), true));
}

/** Choosing the system's own theme goes back to following the system. */
export function chooseTheme(theme: Theme): void {
  useTheme.setState(theme, true);
  writePreference('theme', theme === systemTheme() ? undefined : theme);
}

function systemTheme(): Theme {
  return systemPrefersDark.matches ? 'dark' : 'light';
}

function savedTheme(): Theme | undefined {
  const saved = readPreference('theme');
  return saved === 'light' || saved === 'dark' ? saved : undefined;
}

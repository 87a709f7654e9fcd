// Small choices that belong to the browser and not to the work in it. Without storage they last for one visit.
type Preference = 'theme' | 'type-size' | 'solved-lessons' | 'bands';

export function readPreference(name: Preference): string | undefined {
  try {
    return localStorage.getItem(`lowerdeck.${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function writePreference(name: Preference, value: string | undefined): void {
  try {
    if (value === undefined) localStorage.removeItem(`lowerdeck.${name}`);
    else localStorage.setItem(`lowerdeck.${name}`, value);
  } catch {
    // Full or blocked storage is reported when a draft meets it.
  }
}

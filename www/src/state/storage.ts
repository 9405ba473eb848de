// Storage may be missing or refuse, above all from a file or in a frame. The page works without it.

export function stored(key: string): string | null {
  try {
    return localStorage.getItem(`mexlab.${key}`);
  } catch {
    return null;
  }
}

/** Gives false if the browser refused. */
export function store(key: string, value: string): boolean {
  try {
    localStorage.setItem(`mexlab.${key}`, value);
    return true;
  } catch {
    return false;
  }
}

export function storedKeys(prefix: string): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(`mexlab.${prefix}`));
    return keys.map((key) => key.slice("mexlab.".length));
  } catch {
    return [];
  }
}

export function forget(key: string): void {
  if (stored(key) !== null) localStorage.removeItem(`mexlab.${key}`);
}

/** Calls `reread` when another tab has stored something, or may have while this one was frozen. */
export function followOtherTabs(reread: () => void): void {
  addEventListener("storage", reread);
  addEventListener("pageshow", (event) => event.persisted && reread());
}

/** Tries `storeRest` as the page is hidden or closes, and if that gives false, has the browser ask before closing. */
export function storeBeforeClosing(storeRest: () => boolean): void {
  addEventListener("visibilitychange", storeRest);
  addEventListener("beforeunload", (event) => {
    if (storeRest()) return;
    event.preventDefault();
    // Chrome before 119 looks only at this.
    event.returnValue = true;
  });
}

/** Ids sort by age, and no two tabs make the same one. */
export const freshId = (): string => `${Date.now().toString(36)}${Math.random().toString(36).slice(2, 6)}`;

import type { Memory, Saved } from "../host";

/** Where storage is blocked or full, it lasts as long as the page. */
export function openMemory(key: string): Memory {
  let saved: Saved = {};
  let isStored = true;

  // Read each time, since another tab may have written.
  function read(): Saved {
    try {
      if (isStored) saved = JSON.parse(localStorage.getItem(key) ?? "{}") ?? {};
    } catch {}
    return saved;
  }

  function write(changes: Saved): void {
    saved = { ...read(), ...changes };
    const json = JSON.stringify(saved);
    try {
      if (json === "{}") localStorage.removeItem(key);
      else localStorage.setItem(key, json);
    } catch {
      isStored = false;
    }
  }

  return { read, write };
}

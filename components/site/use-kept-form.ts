import { useState } from "react";
import { useIsInBrowser } from "@/lib/client/use-is-in-browser";
import type { When } from "./booking-when";

/** A key counts for one token, so the two are kept together. `amends` is the key of a try that was stored unseen. */
export type Attempt = { key: string; token?: string; amends?: string };

export type KeptForm = { name: string; contact: string; topic: string; when: When; attempt?: Attempt };

const STORAGE_KEY = "frontdesk:book";
const EMPTY: KeptForm = { name: "", contact: "", topic: "", when: { day: "", from: "", to: "", timeZone: "" } };

/** The form as this tab last had it, through a reload or Back. Where storage is blocked, it lasts as long as the page. */
export function useKeptForm(): { kept: KeptForm; keep(changes: Partial<KeptForm>): void } {
  const [kept, setKept] = useState(read);
  return {
    kept: useIsInBrowser() ? kept : EMPTY,
    keep(changes) {
      setKept((before) => ({ ...before, ...changes }));
      try {
        sessionStorage.setItem(STORAGE_KEY, JSON.stringify({ ...read(), ...changes }));
      } catch {}
    },
  };
}

export function forgetKeptForm(): void {
  try {
    sessionStorage.removeItem(STORAGE_KEY);
  } catch {}
}

function read(): KeptForm {
  try {
    return { ...EMPTY, ...JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "{}") };
  } catch {
    return EMPTY;
  }
}

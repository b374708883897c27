import { useEffect, useLayoutEffect } from "react";
import { useMessages } from "@/lib/client/use-locale";
import { commonMessages } from "@/lib/i18n/common";

/** `address` and `state` are the history entry that the form stands on. */
type UnsavedForm = { question: string; address: string; state: unknown };

const unsavedForms = new Set<UnsavedForm>();

/** Asks before unsaved work is lost to a link, Back, Forward, a reload or a closed tab. A page asks once. */
export function useLeaveWarning(isUnsaved: boolean): void {
  const question = useMessages(commonMessages).unsaved;
  useEffect(() => {
    if (!isUnsaved) return;
    const form = { question, address: currentAddress(), state: history.state as unknown };
    unsavedForms.add(form);
    return () => void unsavedForms.delete(form);
  }, [isUnsaved, question]);
}

/** Call it before leaving the page from code. */
export function mayLeave(): boolean {
  const [form] = unsavedForms;
  return !form || confirm(form.question);
}

/** For the root. As a layout effect it listens before the router does, and so can keep a Back from reaching it. */
export function useLeaveListeners(): void {
  useLayoutEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    addEventListener("beforeunload", (event) => unsavedForms.size > 0 && event.preventDefault(), options);
    addEventListener("click", (event) => leavesPage(event) && !mayLeave() && event.preventDefault(), options);
    addEventListener("popstate", undoUnlessConfirmed, options);
    return () => listening.abort();
  }, []);
}

function leavesPage({ target, ctrlKey, metaKey, shiftKey }: MouseEvent): boolean {
  if (ctrlKey || metaKey || shiftKey || !(target instanceof Element)) return false;
  return target.closest("a[href^='/']:not([target], [download])") !== null;
}

/** A step through the history cannot be cancelled, so the form's entry is put back. */
function undoUnlessConfirmed(event: PopStateEvent): void {
  const [form] = unsavedForms;
  if (!form || form.address === currentAddress() || mayLeave()) return;
  event.stopImmediatePropagation();
  history.pushState(form.state, "", form.address);
}

function currentAddress(): string {
  return location.pathname + location.search;
}

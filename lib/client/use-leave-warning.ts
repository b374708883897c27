import { useEffect } from "react";

/** Asks before unsaved work is lost to a reload, a closed tab or a link. */
export function useLeaveWarning(isUnsaved: boolean, question: string): void {
  useEffect(() => {
    if (!isUnsaved) return;
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    addEventListener("beforeunload", (event) => event.preventDefault(), options);
    addEventListener(
      "click",
      (event) => {
        const isLeaving = event.target instanceof Element && event.target.closest("a[href^='/']:not([target])");
        if (isLeaving && !confirm(question)) event.preventDefault();
      },
      options,
    );
    return () => listening.abort();
  }, [isUnsaved, question]);
}

import { useSyncExternalStore } from "react";

/** False on the server and while hydrating. */
export function useIsInBrowser(): boolean {
  return useSyncExternalStore(
    () => () => {},
    () => true,
    () => false,
  );
}

/** @jsxImportSource preact */
import type { ComponentChildren } from "preact";

const THUMB = "M7 11v9H4v-9zm0 0 4-8a3 3 0 0 1 3 3l-1 4h5a2 2 0 0 1 2 2l-1 6a2 2 0 0 1-2 2H7";

const PATHS = {
  close: "M6 6l12 12M18 6 6 18",
  send: "M12 19V5m-6 6 6-6 6 6",
  compose: "M11 4H7a3 3 0 0 0-3 3v10a3 3 0 0 0 3 3h10a3 3 0 0 0 3-3v-4M18 3l3 3-8 8-4 1 1-4z",
  assistant: "M12 3l2 7 7 2-7 2-2 7-2-7-7-2 7-2z",
  person: "M8 8a4 4 0 1 0 8 0 4 4 0 0 0-8 0M5 21a7 6 0 0 1 14 0",
  page: "M14 3H6v18h12V7zM9 12h6m-6 4h6",
  clip: "m20 11-8 8a5 5 0 0 1-7-7l8-8a3.5 3.5 0 0 1 5 5l-8 8a1.5 1.5 0 0 1-2-2l7-7",
  code: "M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h3v3h3v3h-6",
  out: "M7 17 17 7M8 7h9v9",
  up: THUMB,
  down: THUMB,
};

export function Icon({ name }: { name: keyof typeof PATHS }): ComponentChildren {
  return (
    <svg class={`icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

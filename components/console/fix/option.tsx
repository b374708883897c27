import type { ReactNode } from "react";

type Props = { group: string; checked: boolean; onChoose: () => void; children: ReactNode };

/** A radio button in a box that is all label. */
export function Option({ group, checked, onChoose, children }: Props): ReactNode {
  return (
    <label className="flex min-w-0 cursor-pointer items-start gap-2 rounded-lg border px-3 py-2 hover:bg-canvas has-checked:border-accent">
      <input
        type="radio"
        name={group}
        className="mt-0.5 size-4 shrink-0 accent-accent"
        checked={checked}
        onChange={onChoose}
      />
      <span className="min-w-0 wrap-anywhere">{children}</span>
    </label>
  );
}

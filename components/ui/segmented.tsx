import type { ReactNode } from "react";

type Props<Value> = {
  label: string;
  value: Value;
  options: { value: Value; label: string }[];
  onChange: (value: Value) => void;
};

/** One of a few: a filter or a view. */
export function Segmented<Value extends string | number>({ label, value, options, onChange }: Props<Value>): ReactNode {
  return (
    <div
      role="group"
      aria-label={label}
      className="inline-flex w-fit max-w-full flex-wrap gap-0.5 rounded-lg bg-raised p-0.5"
    >
      {options.map((option) => (
        <button
          key={option.value}
          type="button"
          aria-pressed={option.value === value}
          onClick={() => onChange(option.value)}
          className="h-8 grow rounded-md px-2 sm:px-2.5 text-[13px] font-medium whitespace-nowrap text-muted hover:text-ink aria-pressed:bg-[light-dark(var(--color-surface),var(--color-edge))] aria-pressed:text-ink aria-pressed:shadow-xs"
        >
          {option.label}
        </button>
      ))}
    </div>
  );
}

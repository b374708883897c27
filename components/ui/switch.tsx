"use client";
import { type ReactNode, useId } from "react";

type Props = {
  label: string;
  hint?: string;
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
};

export function Switch({ label, hint, checked, disabled, onChange }: Props): ReactNode {
  const id = useId();
  return (
    <div className="flex items-start justify-between gap-6">
      <div className="min-w-0">
        <label htmlFor={id} className="font-medium">
          {label}
        </label>
        {hint && (
          <p id={`${id}-hint`} className="mt-0.5 text-[13px] text-muted">
            {hint}
          </p>
        )}
      </div>
      <button
        id={id}
        type="button"
        role="switch"
        aria-checked={checked}
        aria-describedby={hint && `${id}-hint`}
        disabled={disabled}
        onClick={() => onChange(!checked)}
        className="group h-6 w-10 shrink-0 rounded-full bg-edge p-0.5 transition-colors disabled:opacity-50 aria-checked:bg-accent"
      >
        <span className="block size-5 rounded-full bg-surface shadow-sm transition-transform group-aria-checked:translate-x-4" />
      </button>
    </div>
  );
}

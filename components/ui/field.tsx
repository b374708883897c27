"use client";
import clsx from "clsx";
import { Search } from "lucide-react";
import { type ComponentProps, createContext, type ReactNode, useContext, useId } from "react";

// 16 px on phones, below which iOS zooms in on focus.
const CONTROL =
  "w-full min-w-0 rounded-md border border-edge bg-surface px-2.5 text-base placeholder:text-muted focus-visible:outline-offset-0 disabled:bg-raised disabled:text-muted aria-invalid:border-bad sm:text-sm";

const ControlContext = createContext<{ id?: string; "aria-invalid"?: boolean; "aria-describedby"?: string }>({});

type FieldProps = { label: string; hint?: ReactNode; error?: string; className?: string; children: ReactNode };

/** Labels and describes the one Input, Textarea or Select inside it. */
export function Field({ label, hint, error, className, children }: FieldProps): ReactNode {
  const id = useId();
  const noteId = error || hint ? `${id}-note` : undefined;
  return (
    <div className={clsx("flex min-w-0 flex-col gap-1.5", className)}>
      <label htmlFor={id} className="text-[13px] font-medium">
        {label}
      </label>
      <ControlContext value={{ id, "aria-invalid": Boolean(error), "aria-describedby": noteId }}>
        {children}
      </ControlContext>
      {noteId && (
        <p
          id={noteId}
          role={error ? "alert" : undefined}
          className={clsx("text-[13px]", error ? "text-bad" : "text-muted")}
        >
          {error ?? hint}
        </p>
      )}
    </div>
  );
}

export function Input({ className, ...props }: ComponentProps<"input">): ReactNode {
  return <input {...useContext(ControlContext)} className={clsx(CONTROL, "h-9", className)} {...props} />;
}

export function Textarea({ className, ...props }: ComponentProps<"textarea">): ReactNode {
  return <textarea rows={3} {...useContext(ControlContext)} className={clsx(CONTROL, "py-2", className)} {...props} />;
}

export function Select({ className, ...props }: ComponentProps<"select">): ReactNode {
  return <select {...useContext(ControlContext)} className={clsx(CONTROL, "h-9", className)} {...props} />;
}

export function SearchInput({ label, className, ...props }: ComponentProps<"input"> & { label: string }): ReactNode {
  return (
    <div className={clsx("relative", className)}>
      <Search aria-hidden className="pointer-events-none absolute top-2.5 left-2.5 size-4 text-muted" />
      <Input type="search" aria-label={label} placeholder={label} className="pl-8" {...props} />
    </div>
  );
}

/** @jsxImportSource preact */
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

type Props = {
  label: string;
  value: string;
  error?: string;
  /** A word that stands beside the label. */
  mark?: string;
  type?: "text" | "date" | "time" | "lines";
  autocomplete?: string;
  onInput: (value: string) => void;
};

export function Field({ label, value, error, mark, type = "text", autocomplete, onInput }: Props): ComponentChildren {
  const id = useId();
  const control = {
    id,
    value,
    autocomplete,
    "aria-invalid": Boolean(error),
    "aria-describedby": error && `${id}-error`,
    onInput: (event: Event) => onInput((event.target as HTMLInputElement).value),
  };
  return (
    <div class="field">
      <div>
        <label for={id}>{label}</label>
        {mark && <mark>{mark}</mark>}
      </div>
      {type === "lines" ? <textarea rows={2} {...control} /> : <input type={type as "text"} {...control} />}
      {error && (
        <p id={`${id}-error`} class="error" role="alert">
          {error}
        </p>
      )}
    </div>
  );
}

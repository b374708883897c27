import type { ReactNode } from "react";

export function Steps({ steps }: { steps: ReactNode[] }): ReactNode {
  return (
    <ol className="flex list-decimal flex-col gap-2 pl-5 marker:text-muted">
      {steps.map((step, index) => (
        <li key={index} className="pl-1 wrap-anywhere">
          {step}
        </li>
      ))}
    </ol>
  );
}

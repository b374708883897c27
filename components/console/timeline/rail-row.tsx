import clsx from "clsx";
import type { ReactNode } from "react";

type Props = {
  /** Set to the left of the rail, where there is room. */
  aside?: ReactNode;
  node: ReactNode;
  /** How the rail goes on below the node. */
  rail: "plain" | "waiting" | "none";
  kind?: string;
  children: ReactNode;
};

export function RailRow({ aside, node, rail, kind, children }: Props): ReactNode {
  return (
    <div
      data-kind={kind}
      className="grid grid-cols-[2rem_minmax(0,1fr)] gap-x-2.5 sm:grid-cols-[2.75rem_2rem_minmax(0,1fr)] sm:gap-x-3"
    >
      <div className="pt-2 text-right text-xs text-muted max-sm:hidden">{aside}</div>
      <div aria-hidden className="flex flex-col items-center">
        <div className="grid size-8 shrink-0 place-items-center">{node}</div>
        {rail !== "none" && (
          <div className={clsx("flex-1 border-l-2", rail === "waiting" && "border-dashed border-warn/70")} />
        )}
      </div>
      <div className="min-w-0 pb-4">{children}</div>
    </div>
  );
}

import clsx from "clsx";
import Link from "next/link";
import type { ReactNode } from "react";

export function Rows({ children }: { children: ReactNode }): ReactNode {
  return <ul className="divide-y overflow-hidden rounded-lg border">{children}</ul>;
}

/** With `href` the whole row is a link, so it must hold no other control. */
export function Row({
  href,
  className,
  children,
}: {
  href?: string;
  className?: string;
  children: ReactNode;
}): ReactNode {
  const layout = clsx("flex items-center gap-3 px-3 py-2.5 sm:px-4", className);
  if (!href) return <li className={layout}>{children}</li>;
  return (
    <li>
      <Link href={href} prefetch={false} className={clsx(layout, "-outline-offset-2 hover:bg-canvas")}>
        {children}
      </Link>
    </li>
  );
}

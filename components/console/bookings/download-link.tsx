import type { ReactNode } from "react";
import { buttonClass } from "@/components/ui/button";

export function DownloadLink({ href, children }: { href: string; children: ReactNode }): ReactNode {
  return (
    <a download href={href} className={buttonClass()}>
      {children}
    </a>
  );
}

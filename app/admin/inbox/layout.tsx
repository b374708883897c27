import type { ReactNode } from "react";
import { InboxPage } from "@/components/console/inbox/inbox-page";

/** Both panes are drawn here, so that the list keeps its place from one conversation to the next. */
export default function InboxLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <>
      <InboxPage />
      {children}
    </>
  );
}

import type { Metadata } from "next";
import type { ReactNode } from "react";
import { siteName } from "@/lib/mail/site-name";

export async function generateMetadata(): Promise<Metadata> {
  return { title: await siteName(), robots: { index: false } };
}

export default function MailLayout({ children }: { children: ReactNode }): ReactNode {
  return <main>{children}</main>;
}

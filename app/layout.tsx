import type { Metadata } from "next";
import { cookies } from "next/headers";
import type { ReactNode } from "react";
import { Providers } from "@/components/ui/providers";
import { THEME_COOKIE } from "@/lib/client/preferences";
import { languageTag } from "@/lib/contracts/locale";
import { pageLocale } from "@/lib/http/page-locale";
import "./globals.css";

// The database is not there at build time.
export const dynamic = "force-dynamic";

export const metadata: Metadata = { title: "Frontdesk" };

export default async function RootLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const locale = await pageLocale();
  return (
    <html lang={languageTag(locale)} data-theme={(await cookies()).get(THEME_COOKIE)?.value}>
      <body>
        <Providers locale={locale}>{children}</Providers>
      </body>
    </html>
  );
}

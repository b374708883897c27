import type { Metadata } from "next";
import Link from "next/link";
import Script from "next/script";
import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { LanguageSwitch } from "@/components/ui/language-switch";
import { sampleSiteState } from "@/lib/articles/sample-site";
import { pageLocale } from "@/lib/http/page-locale";
import { siteMessages } from "@/lib/i18n/site";
import { getSettings } from "@/lib/settings/get-settings";

export async function generateMetadata(): Promise<Metadata> {
  const name = (await getSettings()).siteName || siteMessages[await pageLocale()].untitled;
  return { title: { absolute: name, template: `%s · ${name.replaceAll("%s", "")}` } };
}

export default async function SiteLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const t = siteMessages[await pageLocale()];
  const { siteName, contactDetails, bookingEnabled } = await getSettings();
  const sample = await sampleSiteState();
  return (
    <div className="flex min-h-dvh flex-col text-[15px]">
      <header className="border-b">
        {sample.live && (
          <p className="bg-warn-soft px-4 py-2 text-center text-[13px] text-warn">
            {t.sample}{" "}
            <Link href="/admin" prefetch={false} className="font-medium underline">
              {t.openConsole}
            </Link>
          </p>
        )}
        <div className="mx-auto flex max-w-4xl flex-wrap items-center gap-2 px-4 py-3 sm:px-6">
          <Link href="/" className="mr-auto text-base font-semibold wrap-anywhere">
            {siteName || t.untitled}
          </Link>
          <LanguageSwitch />
          {bookingEnabled && (
            <ButtonLink small href="/book">
              {t.callBack}
            </ButtonLink>
          )}
        </div>
      </header>
      <main className="mx-auto w-full max-w-4xl flex-1 px-4 py-8 sm:px-6 sm:py-12">{children}</main>
      <footer className="mx-auto w-full max-w-4xl px-4 pt-4 pb-24 text-[13px] whitespace-pre-line text-muted sm:px-6 sm:pb-8">
        {contactDetails}
      </footer>
      <Script src="/embed.js" />
    </div>
  );
}

import type { Metadata } from "next";
import type { ReactNode } from "react";
import { pageLocale } from "@/lib/http/page-locale";
import { widgetPageMessages } from "@/lib/i18n/widget-page";
import { getSettings } from "@/lib/settings/get-settings";

export async function generateMetadata(): Promise<Metadata> {
  return { title: await titleOfPage() };
}

/** The widget alone, for a link in an email, a profile or a QR code. */
export default async function ChatPage(): Promise<ReactNode> {
  return (
    <main>
      <h1 className="sr-only">{await titleOfPage()}</h1>
      <noscript>
        <p className="p-6 text-center">{widgetPageMessages[await pageLocale()].needsScript}</p>
      </noscript>
      <script src="/embed.js" data-layout="page" async />
    </main>
  );
}

async function titleOfPage(): Promise<string> {
  const { widget, siteName } = await getSettings();
  return [widgetPageMessages[await pageLocale()].title, widget.name || siteName].filter(Boolean).join(" · ");
}

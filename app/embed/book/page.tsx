import type { Metadata } from "next";
import type { ReactNode } from "react";
import { BookingPanel } from "@/components/site/booking-panel";
import { formFacts } from "@/lib/bookings/form-facts";
import { pageLocale } from "@/lib/http/page-locale";
import { bookingFormMessages } from "@/lib/i18n/booking-form";
import { getSettings } from "@/lib/settings/get-settings";

export async function generateMetadata(): Promise<Metadata> {
  return { title: bookingFormMessages[await pageLocale()].title, robots: { index: false } };
}

export default async function EmbeddedBookPage(): Promise<ReactNode> {
  const settings = await getSettings();
  // A site with no dark look of its own would otherwise get a dark box on a visitor's dark device.
  const { theme } = settings.widget;
  return (
    <main className="min-h-dvh bg-surface p-4 text-ink" style={{ colorScheme: theme === "auto" ? undefined : theme }}>
      <BookingPanel {...formFacts(settings)} />
    </main>
  );
}

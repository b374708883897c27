import type { Metadata } from "next";
import type { ReactNode } from "react";
import { BookingPanel } from "@/components/site/booking-panel";
import { formFacts } from "@/lib/bookings/form-facts";
import { pageLocale } from "@/lib/http/page-locale";
import { bookingFormMessages } from "@/lib/i18n/booking-form";

export async function generateMetadata(): Promise<Metadata> {
  return { title: bookingFormMessages[await pageLocale()].title, robots: { index: false } };
}

export default async function EmbeddedBookPage(): Promise<ReactNode> {
  return (
    <main className="p-4">
      <BookingPanel {...await formFacts()} />
    </main>
  );
}

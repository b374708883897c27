import type { Metadata } from "next";
import type { ReactNode } from "react";
import { BookingPanel } from "@/components/site/booking-panel";
import { formFacts } from "@/lib/bookings/form-facts";
import { pageLocale } from "@/lib/http/page-locale";
import { bookingFormMessages } from "@/lib/i18n/booking-form";
import { getSettings } from "@/lib/settings/get-settings";

export async function generateMetadata(): Promise<Metadata> {
  return { title: bookingFormMessages[await pageLocale()].title };
}

export default async function BookPage(): Promise<ReactNode> {
  return <BookingPanel {...formFacts(await getSettings())} />;
}

"use client";
import type { ReactNode } from "react";
import { CopyBox } from "@/components/ui/copy-box";
import { useConsole } from "@/lib/client/use-console";
import { useMessages } from "@/lib/client/use-locale";
import { bookingFormMessages } from "@/lib/i18n/booking-form";

/** The HTML that puts the call-back form on another site. */
export function FormEmbed(): ReactNode {
  const { title } = useMessages(bookingFormMessages);
  const address = `${useConsole().publicUrl}/embed/book`;
  return (
    <CopyBox
      value={`<iframe src="${address}" title="${title}" width="100%" height="760" frameborder="0" loading="lazy"></iframe>`}
    />
  );
}

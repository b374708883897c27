"use client";
import type { ReactNode } from "react";
import { formatContact } from "@/components/console/people/format-contact";
import { useLocale } from "@/lib/client/use-locale";
import { doorOfContact } from "@/lib/contracts/doors";

/** A normalised contact, ready to dial or write to. WeChat has no such link. */
export function ContactLink({ contact }: { contact: string }): ReactNode {
  const locale = useLocale();
  if (contact.startsWith("wechat:") || doorOfContact(contact))
    return <span className="wrap-anywhere">{formatContact(contact, locale)}</span>;
  const href = contact.includes("@")
    ? `mailto:${contact.split("@").map(encodeURIComponent).join("@")}`
    : `tel:${contact.replace(" ext. ", ";ext=")}`;
  return (
    <a href={href} className="text-accent wrap-anywhere hover:underline">
      {formatContact(contact)}
    </a>
  );
}

import type { ReactNode } from "react";
import { formatContact } from "@/components/console/people/format-contact";

/** A normalised contact, ready to dial or write to. WeChat has no such link. */
export function ContactLink({ contact }: { contact: string }): ReactNode {
  if (contact.startsWith("wechat:")) return <span className="wrap-anywhere">{contact}</span>;
  const href = contact.includes("@")
    ? `mailto:${contact.split("@").map(encodeURIComponent).join("@")}`
    : `tel:${contact.replace(" ext. ", ";ext=")}`;
  return (
    <a href={href} className="text-accent wrap-anywhere hover:underline">
      {formatContact(contact)}
    </a>
  );
}

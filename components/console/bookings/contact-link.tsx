import type { ReactNode } from "react";

/** A normalised contact, ready to dial or write to. WeChat has no such link. */
export function ContactLink({ contact }: { contact: string }): ReactNode {
  if (contact.startsWith("wechat:")) return <span className="wrap-anywhere">{contact}</span>;
  const href = contact.includes("@")
    ? `mailto:${contact.split("@").map(encodeURIComponent).join("@")}`
    : `tel:${contact}`;
  return (
    <a href={href} className="text-accent wrap-anywhere hover:underline">
      {contact}
    </a>
  );
}

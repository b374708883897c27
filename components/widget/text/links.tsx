/** @jsxImportSource preact */
import type { ComponentChildren } from "preact";

/** Ends before a sentence's closing mark, and before full-width punctuation, which has no space after it. */
const BARE_ADDRESS = /(https?:\/\/[^\s<>\u3000-\u303f\uff00-\uffef]*[^\s<>\u3000-\u303f\uff00-\uffef.,;:!?'")\]])/i;

type Props = { href: string; base?: string; class?: string; "aria-label"?: string; children: ComponentChildren };

/** Opens in a new tab, so that the conversation stays. An address that is not web, mail or phone is no link. */
export function SafeLink({ href, base, children, ...props }: Props): ComponentChildren {
  const address = safeAddress(href, base);
  if (!address) return children;
  return (
    <a {...props} href={address} target="_blank" rel="noopener noreferrer">
      {children}
    </a>
  );
}

/** A person's words exactly as typed, with their web addresses made links. */
export function LinkedText({ text }: { text: string }): ComponentChildren {
  return text.split(BARE_ADDRESS).map((part, index) =>
    index % 2 ? (
      <SafeLink key={index} href={part}>
        {part}
      </SafeLink>
    ) : (
      part
    ),
  );
}

function safeAddress(href: string, base?: string): string | undefined {
  try {
    const url = new URL(href, base);
    return /^(https?|mailto|tel):$/.test(url.protocol) ? url.href : undefined;
  } catch {
    return undefined;
  }
}

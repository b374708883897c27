import { normaliseContact } from "./normalise-contact";

/** The forms in which a search, already folded, may stand within a stored name or contact. */
export function searchNeedles(folded: string, phoneRegion: string): string[] {
  const whole = normaliseContact(folded, phoneRegion)?.toLowerCase();
  const parts = /^[\d\s+().\p{Pd}]*\d[\d\s+().\p{Pd}]*$/u.test(folded) ? partsOfNumber(folded) : [folded];
  const needles = [...new Set([...parts, whole ?? ""])].filter((needle) => needle !== "");
  // Whatever holds the longer of two also holds the one within it.
  return needles.filter((needle) => !needles.some((other) => other !== needle && needle.includes(other)));
}

/** A stored number has no separators, and none of the zeros that are dialled before an area or country code. */
function partsOfNumber(typed: string): string[] {
  const digits = typed.replace(/[^\d+]/g, "");
  const undialled = digits.replace(/^00?/, "");
  // Four digits or fewer are more likely a number's end, whose zeros count.
  return [digits.length > 4 ? undialled : digits];
}

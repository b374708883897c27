import { withQuery } from "@/lib/client/with-query";

export type Who = { name?: string | null; contact?: string | null; visitorId?: string | null };

export function timelinePath(who: Who): string {
  return withQuery("/admin/people/timeline", personQueryOf(who));
}

export function privacyPath(who: Who): string {
  return withQuery("/admin/people/privacy", personQueryOf(who));
}

export function personQueryOf({ contact, visitorId }: Who): { contact?: string; visitorId?: string } {
  return contact ? { contact } : { visitorId: visitorId ?? undefined };
}

export function personInAddress(address: Pick<URLSearchParams, "get">): Who {
  return { contact: address.get("contact"), visitorId: address.get("visitorId") };
}

import { useLocale, useMessages } from "@/lib/client/use-locale";
import { VISITOR_CODE_LENGTH } from "@/lib/contracts/people";
import { peopleMessages } from "@/lib/i18n/people";
import { formatContact } from "./format-contact";
import type { Who } from "./person-paths";

/** A visitor who has given nothing is told apart by the end of their browser's id. */
export function useNameOf(): (who: Who) => string {
  const t = useMessages(peopleMessages);
  const locale = useLocale();
  return ({ name, contact, visitorId }) =>
    name ||
    formatContact(contact ?? "", locale) ||
    t.visitor(visitorId?.slice(-VISITOR_CODE_LENGTH).toUpperCase() ?? "").trim();
}

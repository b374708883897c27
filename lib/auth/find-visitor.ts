import "server-only";
import { db } from "@/lib/db/database";
import { hashToken } from "./tokens";

/** One browser, with the details that it last gave. */
export type Visitor = {
  id: string;
  name: string | null;
  contact: string | null;
  timeZone: string | null;
  locale: string | null;
  /** Set when it came by the link in a mail of replies: see lib/mail/resuming. */
  resumes?: string | null;
};

export function findVisitor(token: string): Promise<Visitor | null> {
  return db().visitor.findUnique({
    where: { tokenHash: hashToken(token) },
    select: { id: true, name: true, contact: true, timeZone: true, locale: true, resumes: true },
  });
}

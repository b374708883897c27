import "server-only";
import { parsePhoneNumberFromString } from "libphonenumber-js/max";
import { z } from "zod";
import { db } from "@/lib/db/database";
import { queryRow } from "@/lib/db/query-rows";

const BATCH_CHATS = 200;

const batchRow = z.object({ last: z.string().nullable(), holding: z.array(z.string()) });

/**
 * The ids of the conversations in which this contact was written, by anyone and in any spelling. No index can tell,
 * so it reads them all, or those of `browsers`, a few at a time.
 */
export async function chatsHolding(contact: string, browsers?: string[]): Promise<string[]> {
  const pattern = spellingsOf(contact);
  const ids: string[] = [];
  let after: string | null = "";
  while (after !== null) {
    const batch: z.output<typeof batchRow> = await queryRow(db(), batchRow)`
      SELECT max(id) AS last, coalesce(json_agg(id) FILTER (WHERE EXISTS (
        SELECT FROM "Message" WHERE "conversationId" = batch.id AND text ~* ${pattern} OFFSET 0)), '[]') AS holding
      FROM (
        SELECT id FROM "Conversation"
        WHERE id > ${after} AND (${browsers === undefined} OR "visitorId" = ANY (${browsers ?? []}::text[]))
        ORDER BY id LIMIT ${BATCH_CHATS}
      ) batch`;
    ids.push(...batch.holding);
    after = batch.last;
  }
  return ids;
}

/** Markdown's backslash, and the characters that do not show. */
const UNSEEN = String.raw`[\\\u00ad\u034f\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff]*`;

/** A PostgreSQL pattern. A number is found without its country code, however it is grouped. */
function spellingsOf(contact: string): string {
  const phone = contact.includes("@") || !contact.startsWith("+") ? undefined : parsePhoneNumberFromString(contact);
  if (phone) return `${[...phone.nationalNumber].map(eitherWidth).join("[^0-9０-９a-z]{0,3}")}($|[^0-9０-９])`;
  const characters = [...contact.replace(/^wechat:/, "")].map(eitherWidth);
  return `(^|[^a-z0-9_])${characters.join(UNSEEN)}($|[^a-z0-9_])`;
}

function eitherWidth(character: string): string {
  const narrow = [character, character.toUpperCase()].filter((one) => /^[!-~]$/.test(one));
  const wide = narrow.map((one) => String.fromCharCode(one.charCodeAt(0) + 0xfee0));
  // In brackets no character of a contact is special, and a hyphen that comes first is itself.
  return `[${character}${wide.join("")}${character === "." ? "。" : ""}]`;
}

import "server-only";
import { z } from "zod";
import { searchNeedles } from "@/lib/contacts/search-needles";
import { LOCALES } from "@/lib/contracts/locale";
import { VISITOR_CODE_LENGTH } from "@/lib/contracts/people";
import { db } from "@/lib/db/database";
import { Prisma } from "@/lib/db/generated/client";
import { queryRow, queryRows } from "@/lib/db/query-rows";
import { peopleMessages } from "@/lib/i18n/people";
import { getSettings } from "@/lib/settings/get-settings";

/** What staff typed above one of the desk's lists, read alike for all of them. */
export type Search = {
  /** Folded, to be looked for in what people wrote. */
  words: string;
  /** To be looked for in names and contacts. */
  needles: string[];
  /** Those whose code it is. */
  browsers: string[];
};

const MOST_BROWSERS = 200;
const LABELS = LOCALES.map((locale) => peopleMessages[locale].visitor("").trim().toLowerCase());
const CODE = new RegExp(`^(?:(?:${LABELS.join("|")}) ?)?([\\da-f]{${VISITOR_CODE_LENGTH}})$`);

/** Undefined when there is nothing to look for. The database folds it, exactly as it folds what is stored. */
export async function readSearch(typed: string | undefined): Promise<Search | undefined> {
  if (!typed) return undefined;
  const { words } = await queryRow(db(), z.object({ words: z.string() }))`
    SELECT trim(fold_for_search(${typed})) AS words`;
  if (!words) return undefined;
  const code = CODE.exec(words)?.[1];
  const needles = searchNeedles(words, (await getSettings()).phoneRegion);
  return { words, needles, browsers: code ? await browsersWithCode(code) : [] };
}

async function browsersWithCode(code: string): Promise<string[]> {
  const rows = await queryRows(db(), z.object({ id: z.string() }))`
    SELECT id FROM (
      SELECT id FROM "Visitor" WHERE right(id, ${Prisma.raw(String(VISITOR_CODE_LENGTH))}) = ${code} OFFSET 0
    ) coded ORDER BY id DESC LIMIT ${MOST_BROWSERS}`;
  return rows.map(({ id }) => id);
}

import "server-only";
import { hash } from "node:crypto";
import { ApiError, found, invalidField } from "@/lib/contracts/api-error";
import { type Check, CHECK_LIMITS, type CheckInput, type ChecksAdded } from "@/lib/contracts/checks";
import { db } from "@/lib/db/database";
import { foldText } from "@/lib/search/fold-text";
import { openLibrary } from "@/lib/search/open-library";
import { WITH_LESSON } from "./check-row";
import { asShown } from "./list-checks";

const MOST = CHECK_LIMITS.saved.toLocaleString("en");
const TOO_MANY = {
  en: `At most ${MOST} checks can be saved, besides those from fixes. Nothing was added.`,
  zh: `除纠正生成的以外，最多保存 ${MOST} 项检查。本次没有添加任何内容。`,
};
const OF_A_FIX = {
  en: "This check comes from a fix. It goes when you delete that wording of the fix.",
  zh: "这项检查来自一次纠正，删除那条问法后它会随之消失。",
};

export async function saveCheck(input: CheckInput): Promise<Check> {
  await saveChecks([input], "own");
  const row = await db().savedCheck.findUnique({ where: { key: keyOf(input.question) }, ...WITH_LESSON });
  return (await asShown())(found(row));
}

/** A question is saved once, so a repeated request adds nothing. A common question never changes what an admin saved. */
export async function saveChecks(inputs: CheckInput[], origin: "own" | "common"): Promise<ChecksAdded> {
  const library = await openLibrary();
  const unknown = inputs.find(({ slug }) => slug && !library.article(slug))?.slug;
  if (unknown) {
    throw invalidField("slug", { en: `No published page is "${unknown}".`, zh: `没有已发布的页面“${unknown}”。` });
  }
  const rows = new Map(
    inputs.map(({ question, expect, slug = null, contains = null }) => {
      const key = keyOf(question);
      return [key, { key, origin, question, expect, slug, contains }];
    }),
  );
  return db().$transaction(async ({ savedCheck }) => {
    const saved = await savedCheck.findMany({ where: { key: { in: [...rows.keys()] } }, omit: { reply: true } });
    const changed = saved.filter(({ key, expect, slug, contains }) => {
      const row = rows.get(key!)!;
      return origin === "own" && (expect !== row.expect || slug !== row.slug || contains !== row.contains);
    });
    await savedCheck.deleteMany({ where: { id: { in: changed.map(({ id }) => id) } } });
    const ids = new Map(changed.map(({ key, id }) => [key, id]));
    const data = [...rows.values()].map((row) => ({ ...row, id: ids.get(row.key) }));
    await savedCheck.createMany({ data, skipDuplicates: true });
    await savedCheck.updateMany({
      where: { id: { in: saved.map(({ id }) => id) } },
      data: origin === "own" ? { origin } : { edition: "" },
    });
    if ((await savedCheck.count({ where: { wordingId: null } })) > CHECK_LIMITS.saved)
      throw new ApiError("conflict", { message: TOO_MANY });
    return { created: rows.size - saved.length, updated: saved.length, skipped: [] };
  });
}

export async function deleteCheck(id: string): Promise<void> {
  const { wordingId } = found(await db().savedCheck.findUnique({ where: { id } }));
  if (wordingId) throw new ApiError("conflict", { message: OF_A_FIX });
  await db().savedCheck.deleteMany({ where: { id } });
}

export function keyOf(question: string): string {
  return hash("sha256", foldText(question).replace(/\s+|[?.!。]+$/g, ""), "base64url");
}

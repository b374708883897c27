import "server-only";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import matter from "gray-matter";
import { environment } from "@/lib/config/environment";
import { packagePath } from "@/lib/config/package-path";
import { db } from "@/lib/db/database";
import type { Prisma } from "@/lib/db/generated/client";
import { updateSettingsIn } from "@/lib/settings/update-settings";
import { articleColumns } from "./article-columns";
import { LIVE_SAMPLE_KEY, type SampleSettings } from "./sample-site";

/** Only the first start of a database may seed it, so a removed sample never comes back. */
export async function seedSampleSite(): Promise<void> {
  await db().$transaction(async (transaction) => {
    const first = await transaction.setting.createMany({
      data: { key: "first-start", value: true },
      skipDuplicates: true,
    });
    if (first.count === 0 || !environment().SAMPLE_SITE) return;
    const settings = JSON.parse(
      readFileSync(packagePath("prisma/sample-site/settings.json"), "utf8"),
    ) as SampleSettings;
    await transaction.article.createMany({ data: sampleArticles() });
    await transaction.setting.create({ data: { key: LIVE_SAMPLE_KEY, value: settings } });
    await updateSettingsIn(transaction, settings);
  });
}

function sampleArticles(): Prisma.ArticleCreateManyInput[] {
  const folder = packagePath("prisma/sample-site/articles");
  return readdirSync(folder).map((file) => {
    const { data, content } = matter(readFileSync(path.join(folder, file), "utf8"));
    const { title, summary } = data as { title: string; summary: string };
    return {
      slug: path.basename(file, ".md"),
      origin: "sample",
      ...articleColumns({ title, summary, body: content.trim() }),
    };
  });
}

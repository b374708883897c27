import { z } from "zod";
import { articleText } from "./article-versions";
import { instant, problem, webAddress } from "./fields";
import { LIMITS } from "./limits";
import { listQuery } from "./list";
import { siteFact } from "./settings/site";

const MB = 1024 * 1024;

export const IMPORT_LIMITS = {
  /** Pages, files or rows in one import. */
  items: 10_000,
  fileBytes: LIMITS.uploadBytes,
  unpackedBytes: 200 * MB,
  pageBytes: 20 * MB,
  redirects: 10,
  fetchSeconds: 20,
  parseSeconds: 60,
  runHours: 6,
  /** How long after its start an import still waits for a site that asks it to. */
  waitHours: 24,
  previewItems: 5,
  /** Of one page or file. */
  warnings: 10,
  warningCharacters: 600,
  excludedPaths: 100,
} as const;

const ENCODINGS = ["utf-8", "gb18030", "big5", "windows-1252"] as const;

const PERMALINK_TOKENS = ["path", "section", "categories", "slug", "title", "name", "year", "month", "day"];

/** People leave the scheme out. */
const typedAddress = z
  .string()
  .trim()
  .overwrite((given) => (given === "" || /^[a-z][a-z+.-]*:(?!\d)/i.test(given) ? given : `https://${given}`));

const importAddress = typedAddress.pipe(
  webAddress.refine(
    (url) => !URL.parse(url)?.username && !URL.parse(url)?.password,
    problem("Leave the password out: visitors will see these links.", "请去掉网址中的账号和密码：访客会看到这些链接。"),
  ),
);

const tokenList = PERMALINK_TOKENS.map((token) => `:${token}`).join(" ");

const permalink = typedAddress.pipe(
  z
    .literal("")
    .or(webAddress)
    .refine(
      (pattern) => [...pattern.matchAll(/:([a-z]+)/gi)].every(([, token = ""]) => PERMALINK_TOKENS.includes(token)),
      problem(`Use only these placeholders: ${tokenList}`, `只能使用这些占位符：${tokenList}`),
    ),
);

const syncHours = z.number().int().min(1).max(720).nullable();

const excludedPath = z
  .string()
  .trim()
  .max(500)
  .refine(
    (path) => /[^/*]/.test(path.replace(/^https?:\/\/[^/]*/i, "")) && !/\p{Cc}/u.test(path),
    problem("Name a part to leave out, such as /blog.", "请填写要排除的部分，例如 /blog。"),
  );

export const importOptions = z.object({
  /** "site" takes all that lies under the address. */
  scope: z.enum(["site", "page"]),
  /** Null syncs on demand only. */
  syncHours,
  permalink,
  /** Of the text files that are not UTF-8. */
  encoding: z.enum(ENCODINGS),
  /** Paths to leave out, with all that lies under them. "*" stands for any text. */
  exclude: z.array(excludedPath).max(IMPORT_LIMITS.excludedPaths).optional(),
});
export type ImportOptions = z.output<typeof importOptions>;

export const runRequest = z.strictObject({ ...importOptions.partial().shape, preview: z.boolean().optional() });
export type RunRequest = z.output<typeof runRequest>;

export const addressImport = runRequest.extend({ url: importAddress });
export type AddressImport = z.output<typeof addressImport>;

/** The text fields beside `file` in a multipart request. */
export const uploadFields = runRequest.pick({ permalink: true, encoding: true, exclude: true }).extend({
  preview: z.stringbool().optional(),
});

export const startedImport = z.object({ id: z.string() });
export type StartedImport = z.output<typeof startedImport>;

/** Something that an article may have lost, with the two texts to show side by side. */
export const importWarning = z.object({
  kind: z.enum(["priceMissing", "phoneMissing", "textMissing", "tableUnread", "formulaUnread", "hiddenLeftOut"]),
  /** The passage as the source has it. */
  source: z.string(),
  /** What the article has in its place. Empty if it has nothing. */
  article: z.string(),
});
export type ImportWarning = z.output<typeof importWarning>;

/** A page or file with its warnings. A preview's has no slug. */
export const warnedEntry = z.object({
  id: z.string(),
  name: z.string(),
  slug: z.string().nullable(),
  warnings: z.array(importWarning.extend({ message: z.string() })),
});
export type WarnedEntry = z.output<typeof warnedEntry>;

export const previewedArticle = z.object({
  title: z.string(),
  excerpt: z.string(),
  url: z.string().nullable(),
  published: z.boolean(),
});
export type PreviewedArticle = z.output<typeof previewedArticle>;

export const importSummary = z.object({
  id: z.string(),
  name: z.string(),
  url: z.string().nullable(),
  sourceId: z.string().nullable(),
  status: z.enum(["running", "done", "failed"]),
  preview: z.boolean(),
  cancelled: z.boolean(),
  partial: z.boolean(),
  error: z.string().nullable(),
  created: z.number(),
  updated: z.number(),
  unchanged: z.number(),
  removed: z.number(),
  skippedCount: z.number(),
  processed: z.number(),
  total: z.number(),
  createdAt: instant,
  finishedAt: instant.nullable(),
  waitingUntil: instant.nullable().describe("The site asked for a pause, and the import goes on then."),
});
export type ImportSummary = z.output<typeof importSummary>;

export const importMethod = z.enum(["page", "links", "sitemap", "feed"]);
export type ImportMethod = z.output<typeof importMethod>;

/** The stored articles that a previewed upload would change, and those that it no longer has. */
export const replacements = z.object({
  changed: z.number(),
  missing: z.number(),
  /** The first few of each. */
  items: z.array(
    z.object({
      kind: z.enum(["changed", "missing"]),
      slug: z.string(),
      title: z.string(),
      /** The file or row that changes it. */
      name: z.string().nullable(),
      /** Null for a missing one, and for texts too long to send. */
      texts: z.object({ before: articleText, after: articleText }).nullable(),
    }),
  ),
});
export type Replacements = z.output<typeof replacements>;

export const importReport = importSummary.extend({
  /** The first 50. The warnings route has them all. */
  warned: z.array(warnedEntry),
  warnedCount: z.number(),
  /** The first 1,000. The entries route has them all. */
  skipped: z.array(z.object({ name: z.string(), reason: z.string() })),
  method: importMethod.nullable(),
  options: importOptions,
  results: z.array(previewedArticle),
  facts: z.array(siteFact),
  replaces: replacements.nullable(),
});
export type ImportReport = z.output<typeof importReport>;

export const reportedOutcome = z.enum(["created", "updated", "removed", "skipped"]);
export type ReportedOutcome = z.output<typeof reportedOutcome>;

export const importEntryQuery = listQuery.extend({ outcome: reportedOutcome });
export type ImportEntryQuery = z.output<typeof importEntryQuery>;

export const importEntry = z.object({
  id: z.string(),
  name: z.string(),
  slug: z.string().nullable(),
  reason: z.string().nullable(),
});
export type ImportEntry = z.output<typeof importEntry>;

export const source = z.object({
  id: z.string(),
  name: z.string(),
  kind: z.enum(["site", "feed", "files"]),
  url: z.string().nullable(),
  articles: z.number(),
  conflicts: z.number(),
  syncHours,
  nextSyncAt: instant.nullable(),
  lastImport: importSummary.nullable(),
});
export type Source = z.output<typeof source>;

export const sourcePatch = z.strictObject({ syncHours });

export const sourceRemoval = z.object({ articles: z.enum(["keep", "delete"]).default("keep") });

const version = articleText.extend({ excerpt: z.string() });

/** A page that an import left for the owner to decide. A `removed` one is gone or emptied at its source. */
export const sourceConflict = z.object({
  id: z.string(),
  kind: z.enum(["changed", "removed", "deleted"]),
  edited: z.boolean(),
  slug: z.string().nullable(),
  url: z.string().nullable(),
  mine: version.nullable(),
  theirs: version.nullable(),
});
export type SourceConflict = z.output<typeof sourceConflict>;

export const conflictChoice = z.strictObject({ pageId: z.string().min(1).max(200), keep: z.enum(["mine", "theirs"]) });
export type ConflictChoice = z.output<typeof conflictChoice>;

export const removalsChoice = conflictChoice.pick({ keep: true });

import path from "node:path";
import { build } from "esbuild";
import { afterAll, beforeAll, beforeEach, expect, vi } from "vitest";
import { setPackageRoot } from "@/lib/config/package-path";
import { db } from "@/lib/db/database";
import { runImport } from "@/lib/imports/runs/run-import";
import * as jobs from "@/lib/jobs/boss";
import { admin, withEnvironment } from "./api";

/** Call it after `useDatabase`. The parsing thread is built afresh, since dist/ may be stale or missing. */
export function useImports() {
  const root = path.resolve(`node_modules/.cache/import-parser-${process.env.VITEST_POOL_ID}`);
  beforeAll(async () => {
    await build({
      entryPoints: { "import-parser": "lib/imports/parse/import-parser.entry.ts" },
      outdir: path.join(root, "dist"),
      outExtension: { ".js": ".mjs" },
      bundle: true,
      splitting: true,
      platform: "node",
      format: "esm",
      packages: "external",
    });
    setPackageRoot(root);
  });
  beforeEach(() => {
    withEnvironment({ ALLOW_PRIVATE_HOSTS: ["127.0.0.1"], IMPORT_DELAY_MS: 0 });
    // The tests run each import themselves, which spares them the queue's polling. The browser tests go through it.
    vi.spyOn(jobs, "enqueue").mockResolvedValue();
  });
  afterAll(() => setPackageRoot(process.cwd()));
}

/** Runs the import that a call started, and returns its report. */
export async function finish(started: Promise<{ status: number; body: any }>) {
  const { status, body } = await started;
  expect(status, JSON.stringify(body)).toBe(202);
  await runImport(body.id, new AbortController().signal);
  return (await admin("GET", `/api/admin/imports/${body.id}`)).body;
}

export function importUrl(url: string, options = {}) {
  return finish(admin("POST", "/api/admin/imports", { url, ...options }));
}

export function uploadOf(files: Record<string, string | Uint8Array>, fields: Record<string, string> = {}) {
  const form = new FormData();
  for (const [name, content] of Object.entries(files)) form.append("file", new Blob([content as BlobPart]), name);
  for (const [name, value] of Object.entries(fields)) form.set(name, value);
  return form;
}

export function importUpload(...upload: Parameters<typeof uploadOf>) {
  return finish(admin("POST", "/api/admin/imports", uploadOf(...upload)));
}

export async function storedArticles() {
  return (await db().article.findMany()).sort((one, other) => (one.slug < other.slug ? -1 : 1));
}

import "server-only";
import { ApiError, found } from "@/lib/contracts/api-error";
import type { AddressImport, ImportOptions, RunRequest, StartedImport } from "@/lib/contracts/imports";
import type { Transaction } from "@/lib/db/database";
import type { RequestMark } from "@/lib/http/idempotency";
import { refusePrivateHost } from "@/lib/http/private-hosts";
import { getSettings } from "@/lib/settings/get-settings";
import { bundleOf, sourceKeyOf } from "./files/bundle-of";
import { storeUpload, type UploadedFile } from "./files/upload-store";
import { boundedKey } from "./keys";
import { startOnce } from "./runs/start-once";
import { forgetDeleted } from "./sources/forget-deleted";
import { nextSyncAt } from "./sources/sync-source";
import { clip } from "./text";
import { cleanAddress, nameOfAddress, pageKey } from "./web/page-key";

/** What is to be imported: an address or an upload. */
type Subject = { key: string; name: string; sourceName: string; url?: string; uploadId?: string; paths?: string[] };

const DAILY = 24;
const LOOSE_FILES = "Uploaded files";

export async function importAddress({ url, ...request }: AddressImport, mark?: RequestMark): Promise<StartedImport> {
  await refusePrivateHost(url);
  return startOnce(mark, (transaction) => storeImport(transaction, addressSubject(url), request, mark));
}

export async function importFiles(
  files: UploadedFile[],
  request: RunRequest,
  mark?: RequestMark,
): Promise<StartedImport> {
  const paths = files.map(({ path }) => path);
  // A repeat leaves an upload that nothing uses, which the tidying job removes.
  const subject = uploadSubject(await storeUpload(files), paths);
  return startOnce(mark, (transaction) => storeImport(transaction, subject, request, mark));
}

/** Imports what a preview showed, or previews it again with other options. */
export function runAfterPreview(id: string, request: RunRequest, mark?: RequestMark): Promise<StartedImport> {
  return startOnce(mark, async (transaction) => {
    const { url, upload, options, sourceId } = found(
      await transaction.import.findUnique({ where: { id }, include: { upload: true } }),
    );
    const paths = (upload?.files as { path: string }[] | undefined)?.map(({ path }) => path) ?? [];
    const subject = url ? addressSubject(url) : upload && uploadSubject(upload.id, paths);
    // Deleting the preview is the claim, so two requests start one import.
    if (sourceId || !subject || (await transaction.import.deleteMany({ where: { id } })).count === 0)
      throw new ApiError("conflict");
    return storeImport(transaction, subject, { ...(options as ImportOptions), ...request }, mark);
  });
}

function addressSubject(url: string): Subject {
  const name = clip(nameOfAddress(url), 200).replaceAll("\0", "");
  return { key: pageKey(url), name, sourceName: name, url: cleanAddress(url) };
}

function uploadSubject(uploadId: string, paths: string[]): Subject {
  const bundle = bundleOf(paths);
  const name = bundle && paths.length > 1 ? bundle : paths.slice(0, 3).join(", ") + (paths.length > 3 ? ", …" : "");
  const sourceName = clip(bundle, 200) || LOOSE_FILES;
  return {
    key: boundedKey(sourceKeyOf(bundle)),
    name: clip(name, 200),
    sourceName,
    uploadId,
    paths: bundle ? undefined : paths,
  };
}

async function storeImport(
  transaction: Transaction,
  subject: Subject,
  { preview, ...chosen }: RunRequest,
  mark: RequestMark | undefined,
): Promise<StartedImport> {
  const { key, name, url, uploadId, paths } = subject;
  const given = Object.fromEntries(Object.entries(chosen).filter(([, value]) => value !== undefined));
  // Loose files have nothing in common with those before them.
  const earlier = paths ? null : await transaction.source.findUnique({ where: { key } });
  const options = {
    ...(await defaultOptions(transaction, subject)),
    ...(earlier?.options as ImportOptions | undefined),
    ...given,
  };
  const kept = { url, options, nextSyncAt: url ? nextSyncAt(options.syncHours) : null };
  const source = preview
    ? null
    : await transaction.source.upsert({
        where: { key },
        create: { key, name: subject.sourceName, kind: url ? "site" : "files", ...kept },
        update: kept,
      });
  if (source) await forgetDeleted(transaction, source, paths);
  return transaction.import.create({
    data: { name, url, uploadId, options, sourceId: source?.id, ...mark },
    select: { id: true },
  });
}

async function defaultOptions(transaction: Transaction, { url }: Subject): Promise<ImportOptions> {
  // What Excel and Notepad save on a Chinese Windows.
  const encoding = (await getSettings(transaction)).phoneRegion === "CN" ? "gb18030" : "utf-8";
  return { scope: "site", syncHours: url ? DAILY : null, permalink: "", encoding };
}

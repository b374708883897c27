import "server-only";
import { ApiError, found } from "@/lib/contracts/api-error";
import type { AddressImport, ImportOptions, RunRequest } from "@/lib/contracts/imports";
import { db } from "@/lib/db/database";
import { refusePrivateHost } from "@/lib/http/private-hosts";
import { getSettings } from "@/lib/settings/get-settings";
import { bundleOf, sourceKeyOf } from "./files/bundle-of";
import { storeUpload, type UploadedFile } from "./files/upload-store";
import { boundedKey } from "./keys";
import { enqueueImport } from "./runs/queue";
import { forgetDeleted } from "./sources/forget-deleted";
import { nextSyncAt } from "./sources/sync-source";
import { clip } from "./text";
import { cleanAddress, nameOfAddress, pageKey } from "./web/page-key";

type Started = { id: string };

/** What is to be imported: an address or an upload. */
type Subject = { key: string; name: string; sourceName: string; url?: string; uploadId?: string; paths?: string[] };

const DAILY = 24;
const LOOSE_FILES = "Uploaded files";

export async function importAddress({ url, ...request }: AddressImport): Promise<Started> {
  await refusePrivateHost(url);
  return start(addressSubject(url), request);
}

export async function importFiles(files: UploadedFile[], request: RunRequest): Promise<Started> {
  const paths = files.map(({ path }) => path);
  return start(uploadSubject(await storeUpload(files), paths), request);
}

/** Imports what a preview showed, or previews it again with other options. */
export async function runAfterPreview(id: string, request: RunRequest): Promise<Started> {
  const { url, upload, options, sourceId } = found(
    await db().import.findUnique({ where: { id }, include: { upload: true } }),
  );
  const paths = (upload?.files as { path: string }[] | undefined)?.map(({ path }) => path) ?? [];
  const subject = url ? addressSubject(url) : upload && uploadSubject(upload.id, paths);
  // Deleting the preview is the claim, so a double click starts one import.
  if (sourceId || !subject || (await db().import.deleteMany({ where: { id } })).count === 0)
    throw new ApiError("conflict");
  return start(subject, { ...(options as ImportOptions), ...request });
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

async function start(subject: Subject, { preview, ...chosen }: RunRequest): Promise<Started> {
  const { key, name, url, uploadId, paths } = subject;
  const given = Object.fromEntries(Object.entries(chosen).filter(([, value]) => value !== undefined));
  // Loose files have nothing in common with those before them.
  const earlier = paths ? null : await db().source.findUnique({ where: { key } });
  const options = { ...(await defaultOptions(subject)), ...(earlier?.options as ImportOptions | undefined), ...given };
  const kept = { url, options, nextSyncAt: url ? nextSyncAt(options.syncHours) : null };
  const source = preview
    ? null
    : await db().source.upsert({
        where: { key },
        create: { key, name: subject.sourceName, kind: url ? "site" : "files", ...kept },
        update: kept,
      });
  if (source) await forgetDeleted(source, paths);
  const started = await db().import.create({
    data: { name, url, uploadId, options, sourceId: source?.id },
    select: { id: true },
  });
  await enqueueImport(started.id);
  return started;
}

async function defaultOptions({ url }: Subject): Promise<ImportOptions> {
  // What Excel and Notepad save on a Chinese Windows.
  const encoding = (await getSettings()).phoneRegion === "CN" ? "gb18030" : "utf-8";
  return { scope: "site", syncHours: url ? DAILY : null, permalink: "", encoding };
}

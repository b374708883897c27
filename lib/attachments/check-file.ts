import "server-only";
import { hash } from "node:crypto";
import { ApiError, invalidField } from "@/lib/contracts/api-error";
import { FILE_LIMITS, FILE_TYPES } from "@/lib/contracts/file-limits";
import type { Text } from "@/lib/contracts/locale";
import { storable } from "@/lib/db/storable";
import { readForm, tooLarge } from "@/lib/http/read-body";

/** A file whose type has been told from its bytes, under a name that says the same. */
export type CheckedFile = { name: string; type: string; bytes: Buffer<ArrayBuffer> };

/** Room for the part's headers, so that a file of exactly the limit is taken. */
const ENVELOPE_BYTES = 64 * 1024;
/** Every type that is taken shows within these. The library would unpack an archive to tell which kind it is. */
const BYTES_LOOKED_AT = 64 * 1024;
const NAME_CHARACTERS = 80;

type Rules = { maxBytes: number; types: string[]; refusal?: Text };

export async function receiveFile(
  request: Request,
  { maxBytes, types, refusal }: Rules = { maxBytes: FILE_LIMITS.bytes, types: FILE_TYPES },
): Promise<CheckedFile> {
  const [file, ...more] = (await readForm(request, maxBytes + ENVELOPE_BYTES)).getAll("file");
  if (!(file instanceof File) || more.length > 0) {
    throw invalidField("file", { en: "Send exactly one file.", zh: "请每次发送一个文件。" });
  }
  if (file.size > maxBytes) throw tooLarge(maxBytes);
  const checked = await checkFile(file.name, Buffer.from(await file.arrayBuffer()));
  if (!checked || !types.includes(checked.type)) throw new ApiError("unsupported_file", { message: refusal });
  return checked;
}

/** Null for anything but a picture or PDF within the limit. */
export async function checkFile(name: string, bytes: Buffer): Promise<CheckedFile | null> {
  if (bytes.length > FILE_LIMITS.bytes) return null;
  const { fileTypeFromBuffer } = await import("file-type");
  const told = await fileTypeFromBuffer(bytes.subarray(0, BYTES_LOOKED_AT)).catch(() => undefined);
  const { mime: type = "", ext = "" } = told?.ext === "apng" ? { mime: "image/png", ext: "png" } : (told ?? {});
  if (!FILE_TYPES.includes(type)) return null;
  return { name: `${stemOf(name)}.${ext}`, type, bytes: bytes as Buffer<ArrayBuffer> };
}

/** What tells a repeat from another file under the same key. */
export function digestOf({ name, bytes }: CheckedFile): string {
  return hash("sha256", name + hash("sha256", bytes));
}

/** No folder, no ending of its own, and nothing that a file system refuses or that turns text around. */
function stemOf(name: string): string {
  const base = storable(name).normalize().split(/[/\\]/).at(-1) ?? "";
  const stem = base.replace(/\.[a-z][a-z\d]{1,4}$/i, "").replace(/[\p{C}\p{Zl}\p{Zp}<>:"|?*%]/gu, "");
  return [...stem.replace(/^[.\s]+/, "")].slice(0, NAME_CHARACTERS).join("").trim() || "file";
}

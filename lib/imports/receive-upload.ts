import "server-only";
import { hash } from "node:crypto";
import { ApiError, invalidField } from "@/lib/contracts/api-error";
import { addressImport, IMPORT_LIMITS, type StartedImport, uploadFields } from "@/lib/contracts/imports";
import { LIMITS } from "@/lib/contracts/limits";
import type { Staff } from "@/lib/contracts/staff";
import { storable } from "@/lib/db/storable";
import { idempotencyOf, type RequestMark } from "@/lib/http/idempotency";
import { readForm, tooLarge } from "@/lib/http/read-body";
import { validate } from "@/lib/http/validate";
import { cleanPath } from "./files/bundle-of";
import type { UploadedFile } from "./files/upload-store";
import { REASONS } from "./reasons";
import { importAddress, importFiles } from "./start-import";
import { clip } from "./text";

/** Room for the headers of each part, so that a file of exactly the limit is taken. */
const ENVELOPE_BYTES = 512 * 1024;

export async function receiveUpload(request: Request, staff: Staff): Promise<StartedImport> {
  const form = await readForm(request, LIMITS.uploadBytes + ENVELOPE_BYTES);
  const parts = form.getAll("file");
  const fields = {
    ...Object.fromEntries([...form].filter(([name]) => name !== "file")),
    ...(form.has("exclude") && { exclude: form.getAll("exclude").filter(Boolean) }),
  };
  const markOf = (body: unknown): RequestMark | undefined => idempotencyOf({ request, staff, body }).mark;
  if (parts.length === 0 && "url" in fields) {
    const address = validate(addressImport, fields);
    return importAddress(address, markOf(address));
  }

  const options = validate(uploadFields, fields);
  if (parts.length > IMPORT_LIMITS.items) throw new ApiError("too_large", { message: REASONS.tooMany });
  const files: UploadedFile[] = [];
  for (const part of parts) {
    const path = typeof part === "string" ? "" : clip(cleanPath(storable(part.name)), 1_000);
    if (path) files.push({ path, bytes: new Uint8Array(await (part as File).arrayBuffer()) });
  }
  if (files.length === 0) throw invalidField("file", { en: "Choose at least one file.", zh: "请至少选择一个文件。" });
  if (files.reduce((sum, file) => sum + file.bytes.length, 0) > LIMITS.uploadBytes) throw tooLarge(LIMITS.uploadBytes);
  // The parts, and not the bytes as sent: the boundary between them differs at each try.
  const contents = files.map(({ path, bytes }) => [path, hash("sha256", bytes)]);
  return importFiles(files, options, markOf([options, contents]));
}

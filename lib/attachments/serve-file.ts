import "server-only";
import { Readable } from "node:stream";
import contentDisposition from "content-disposition";
import { found } from "@/lib/contracts/api-error";
import { PICTURE_TYPES } from "@/lib/contracts/file-limits";
import { db } from "@/lib/db/database";
import type { Prisma } from "@/lib/db/generated/client";
import { ATTACHMENT, chunksOf } from "./file-store";

/** The browser may keep a copy, and asks each time whether it may still show it. */
const PRIVATE = "private, no-cache";

/** `where` says which file, and that the caller may have it. A PDF can hold scripts, so it is only ever a download. */
export async function serveFile(
  request: Request,
  where: Prisma.AttachmentWhereInput,
  cacheControl = PRIVATE,
): Promise<Response> {
  const file = found(await db().attachment.findFirst({ where, select: ATTACHMENT }));
  const headers = {
    etag: `"${file.id}"`,
    "cache-control": cacheControl,
    "x-content-type-options": "nosniff",
    "content-security-policy": "sandbox; default-src 'none'; style-src 'unsafe-inline'",
  };
  if (request.headers.get("if-none-match")?.includes(headers.etag)) return new Response(null, { status: 304, headers });
  return new Response(Readable.toWeb(Readable.from(chunksOf(file), { objectMode: false })) as ReadableStream, {
    headers: {
      ...headers,
      "content-type": file.type,
      "content-length": String(file.size),
      "content-disposition": contentDisposition(file.name, {
        type: PICTURE_TYPES.includes(file.type) ? "inline" : "attachment",
        fallback: file.name.replace(/[^ -~]/gu, "_"),
      }),
    },
  });
}

import "server-only";
import type { Attachment } from "@/lib/contracts/attachments";
import { db } from "@/lib/db/database";
import type { Prisma } from "@/lib/db/generated/client";
import type { CheckedFile } from "./check-file";

/** The embedded database blocks the process for each query, so a file is written, read and deleted a piece at a time. */
const CHUNK_BYTES = 192 * 1024;
const BATCH_ROWS = 100;

export const ATTACHMENT = { id: true, name: true, type: true, size: true } as const;
export const UNCLAIMED = { messageId: null, slot: null };

/** Stores the files for `claim` to give them an owner. Those that it leaves without one are deleted. */
export async function withStoredFiles<Result>(
  files: CheckedFile[],
  claim: (stored: Attachment[]) => Promise<Result>,
): Promise<Result> {
  const stored: Attachment[] = [];
  try {
    for (const { name, type, bytes } of files) {
      const row = await db().attachment.create({ data: { name, type, size: bytes.length }, select: ATTACHMENT });
      stored.push(row);
      for (let position = 0; position < bytes.length; position += CHUNK_BYTES) {
        const base64 = bytes.toString("base64", position, position + CHUNK_BYTES);
        await db().attachmentChunk.createMany({ data: { attachmentId: row.id, position, base64 } });
      }
    }
    return await claim(stored);
  } finally {
    if (stored.length > 0) await deleteFiles({ id: { in: stored.map(({ id }) => id) }, ...UNCLAIMED });
  }
}

/** Throws if the file is erased meanwhile. */
export async function* chunksOf({ id: attachmentId, size }: Attachment): AsyncGenerator<Buffer> {
  for (let position = 0; position < size;) {
    const where = { attachmentId_position: { attachmentId, position } };
    const chunk = Buffer.from((await db().attachmentChunk.findUniqueOrThrow({ where })).base64, "base64");
    position += chunk.length;
    yield chunk;
  }
}

export async function loadFile(file: Attachment): Promise<CheckedFile> {
  const chunks: Buffer[] = [];
  for await (const chunk of chunksOf(file)) chunks.push(chunk);
  return { name: file.name, type: file.type, bytes: Buffer.concat(chunks) };
}

export async function deleteFiles(where: Prisma.AttachmentWhereInput): Promise<void> {
  for (let hasMore = true; hasMore;) {
    const select = { id: true, chunks: { select: { position: true } } };
    const files = await db().attachment.findMany({ where, select, take: BATCH_ROWS });
    for (const { id, chunks } of files) {
      for (const { position } of chunks)
        await db().attachmentChunk.deleteMany({ where: { attachmentId: id, position } });
      await db().attachment.deleteMany({ where: { id } });
    }
    hasMore = files.length === BATCH_ROWS;
  }
}

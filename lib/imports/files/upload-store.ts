import "server-only";
import { db } from "@/lib/db/database";

export type UploadedFile = { path: string; bytes: Uint8Array };

type Manifest = { path: string; size: number }[];

const CHUNK_BYTES = 384 * 1024;

/** A piece at a time, with other requests served in between. */
export async function storeUpload(files: UploadedFile[]): Promise<string> {
  const manifest: Manifest = files.map(({ path, bytes }) => ({ path, size: bytes.length }));
  const { id } = await db().upload.create({ data: { files: manifest }, select: { id: true } });
  const whole = Buffer.concat(files.map(({ bytes }) => bytes));
  for (let position = 0; position < whole.length; position += CHUNK_BYTES) {
    const base64 = whole.toString("base64", position, position + CHUNK_BYTES);
    await db().uploadChunk.createMany({ data: { uploadId: id, position, base64 } });
  }
  return id;
}

export async function uploadedPaths(uploadId: string): Promise<string[]> {
  return (await manifestOf(uploadId)).map(({ path }) => path);
}

/** The files share memory with the parsing thread, so that handing one over copies nothing. */
export async function loadUpload(uploadId: string): Promise<UploadedFile[]> {
  const manifest = await manifestOf(uploadId);
  const whole = Buffer.from(new SharedArrayBuffer(manifest.reduce((sum, { size }) => sum + size, 0)));
  for (let position = 0; position < whole.length; position += CHUNK_BYTES) {
    const chunk = await db().uploadChunk.findUniqueOrThrow({ where: { uploadId_position: { uploadId, position } } });
    whole.write(chunk.base64, position, "base64");
  }
  let end = 0;
  return manifest.map(({ path, size }) => ({ path, bytes: whole.subarray(end, (end += size)) }));
}

/** A piece at a time: left to the cascade, they would go in one long query. */
export async function deleteUpload(uploadId: string): Promise<void> {
  const chunks = await db().uploadChunk.findMany({ where: { uploadId }, select: { position: true } });
  for (const { position } of chunks) await db().uploadChunk.deleteMany({ where: { uploadId, position } });
  await db().upload.deleteMany({ where: { id: uploadId } });
}

async function manifestOf(uploadId: string): Promise<Manifest> {
  return (await db().upload.findUniqueOrThrow({ where: { id: uploadId } })).files as Manifest;
}

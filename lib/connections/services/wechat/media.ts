import "server-only";
import { isUtf8 } from "node:buffer";
import { unescape } from "node:querystring";
import { z } from "zod";
import type { CheckedFile } from "@/lib/attachments/check-file";
import { FILE_LIMITS } from "@/lib/contracts/file-limits";
import type { Incoming } from "@/lib/http/send";
import type { Api } from "./api";

type Fetched = { name: string; bytes: Buffer } | null;

const uploaded = z.object({ media_id: z.string() });
const downloaded = z.object({ file: z.object({ name: z.string(), bytes: z.instanceof(Buffer) }).nullish() });
const refused = z.object({ errcode: z.number(), errmsg: z.string().optional() });

/** Both services keep a file for three days, under the id that a message then names. */
export async function uploadMedia(api: Api, type: "image" | "file", file: CheckedFile): Promise<{ media_id: string }> {
  const form = new FormData();
  form.set("media", new Blob([file.bytes], { type: file.type }), file.name);
  return uploaded.parse(await api("/cgi-bin/media/upload", form, { query: { type } }));
}

export async function fetchMedia(api: Api, media_id: string): Promise<Fetched> {
  return downloaded.parse(await api("/cgi-bin/media/get", undefined, { query: { media_id }, read })).file ?? null;
}

/** A refusal comes as JSON in the file's place, with the same status. */
async function read({ headers, body }: Incoming): Promise<object> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of body as AsyncIterable<Buffer>) {
    if ((size += chunk.length) > FILE_LIMITS.bytes) return { file: null };
    chunks.push(chunk);
  }
  const bytes = Buffer.concat(chunks);
  const disposition = headers["content-disposition"];
  if (disposition) return { file: { name: nameIn(disposition), bytes } };
  return refused.safeParse(await new Response(bytes).json().catch(() => null)).data ?? { file: { name: "", bytes } };
}

/** WeCom sends a name in percent escapes or in bare UTF-8, which a strict parser would refuse or garble. */
function nameIn(disposition: string): string {
  const [, extended, plain = ""] =
    /filename\*=utf-8''([^;]+)|filename="?([^";]+)(?!.*filename\*)/i.exec(disposition) ?? [];
  const name = extended ?? plain;
  const reread = Buffer.from(name, "latin1");
  return unescape(reread.toString("latin1") === name && isUtf8(reread) ? reread.toString() : name);
}

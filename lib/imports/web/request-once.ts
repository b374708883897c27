import "server-only";
import { pipeline, type Readable } from "node:stream";
import { createBrotliDecompress, createUnzip } from "node:zlib";
import { IMPORT_LIMITS } from "@/lib/contracts/imports";
import { isPrivateHostError, privateHostText } from "@/lib/http/private-hosts";
import { type Incoming, send } from "@/lib/http/send";
import { REASONS } from "../reasons";
import { Refusal } from "../refusal";
import { describeFailure } from "./describe-failure";

export const ROBOT_NAME = "Frontdesk";

export type RawResponse = { status: number; headers: Incoming["headers"]; bytes: Buffer };

const HEADERS = {
  "user-agent": `Mozilla/5.0 (compatible; ${ROBOT_NAME})`,
  accept: "text/html,*/*;q=0.8",
  "accept-encoding": "gzip, br",
};

/** One GET, with no redirect followed. Only a successful response's body is read. */
export async function requestOnce(url: string, signal: AbortSignal): Promise<RawResponse> {
  const late = AbortSignal.timeout(IMPORT_LIMITS.fetchSeconds * 1_000);
  let response: Incoming | undefined;
  try {
    response = await send(url, { headers: HEADERS, signal: AbortSignal.any([signal, late]) });
    const { status, headers } = response;
    const bytes = status === 200 ? await readBody(response) : Buffer.alloc(0);
    return { status, headers, bytes };
  } catch (error) {
    signal.throwIfAborted();
    if (error instanceof Refusal) throw error;
    if (isPrivateHostError(error)) throw new Refusal(privateHostText(url), "failed");
    throw new Refusal(late.aborted ? REASONS.timedOut : describeFailure(error), "failed");
  } finally {
    response?.body.destroy();
  }
}

async function readBody(response: Incoming): Promise<Buffer> {
  const tooLarge = new Refusal(REASONS.tooLarge(IMPORT_LIMITS.pageBytes));
  if (/^(image|audio|video|font)\//.test(response.headers["content-type"] ?? ""))
    throw new Refusal(REASONS.unsupported);
  if (Number(response.headers["content-length"]) > IMPORT_LIMITS.pageBytes) throw tooLarge;
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of decompressed(response) as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > IMPORT_LIMITS.pageBytes) throw tooLarge;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function decompressed(response: Incoming): Readable {
  const encoding = response.headers["content-encoding"]?.toLowerCase() ?? "";
  if (!/gzip|deflate|br/.test(encoding)) return response.body;
  // An error reaches the loop that reads the last stream.
  return pipeline(response.body, encoding === "br" ? createBrotliDecompress() : createUnzip(), () => {});
}

import "server-only";
import http, { type IncomingHttpHeaders, type IncomingMessage } from "node:http";
import https from "node:https";
import { pipeline, type Readable } from "node:stream";
import { createBrotliDecompress, createUnzip } from "node:zlib";
import { IMPORT_LIMITS } from "@/lib/contracts/imports";
import { isPrivateHostError, outboundAgent, privateHostText } from "@/lib/http/outbound-agent";
import { REASONS } from "../reasons";
import { Refusal } from "../refusal";

export const ROBOT_NAME = "Frontdesk";

export type RawResponse = { status: number; headers: IncomingHttpHeaders; bytes: Buffer };

const HEADERS = {
  "user-agent": `Mozilla/5.0 (compatible; ${ROBOT_NAME})`,
  accept: "text/html,*/*;q=0.8",
  "accept-encoding": "gzip, br",
};

/** One GET, with no redirect followed. Only a successful response's body is read. */
export async function requestOnce(url: string, signal: AbortSignal): Promise<RawResponse> {
  const request = (url.startsWith("https:") ? https : http).get(url, {
    agent: outboundAgent(url),
    headers: HEADERS,
    signal,
  });
  let isLate = false;
  const timer = setTimeout(() => {
    isLate = true;
    request.destroy();
  }, IMPORT_LIMITS.fetchSeconds * 1_000);
  try {
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      request.on("response", resolve).on("error", reject);
    });
    const { statusCode: status = 0, headers } = response;
    const bytes = status === 200 ? await readBody(response) : Buffer.alloc(0);
    if (isLate) throw new Refusal(REASONS.timedOut, "failed");
    return { status, headers, bytes };
  } catch (error) {
    signal.throwIfAborted();
    if (error instanceof Refusal) throw error;
    if (isPrivateHostError(error)) throw new Refusal(privateHostText(url), "failed");
    const { code = "network error" } = error as NodeJS.ErrnoException;
    throw new Refusal(isLate ? REASONS.timedOut : REASONS.unreachable(code), "failed");
  } finally {
    clearTimeout(timer);
    request.destroy();
  }
}

async function readBody(response: IncomingMessage): Promise<Buffer> {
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

function decompressed(response: IncomingMessage): Readable {
  const encoding = response.headers["content-encoding"]?.toLowerCase() ?? "";
  if (!/gzip|deflate|br/.test(encoding)) return response;
  // An error reaches the loop that reads the last stream.
  return pipeline(response, encoding === "br" ? createBrotliDecompress() : createUnzip(), () => {});
}

import "server-only";
import { ApiError } from "@/lib/contracts/api-error";

/** An empty body reads as `{}`. */
export async function readJson(request: Request, maxBytes: number): Promise<unknown> {
  const bytes = await readBytes(request, maxBytes);
  if (bytes.length === 0) return {};
  try {
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch {
    throw new ApiError("unreadable", {
      message: { en: "The body is not JSON in UTF-8.", zh: "请求内容不是 UTF-8 编码的 JSON。" },
    });
  }
}

export async function readForm(request: Request, maxBytes: number): Promise<FormData> {
  const headers = { "content-type": request.headers.get("content-type") ?? "" };
  const body = new Response(await readBytes(request, maxBytes), { headers });
  return body.formData().catch(() => Promise.reject(new ApiError("unreadable")));
}

/** Refuses on the declared length before reading anything, and on the real one as soon as it is passed. */
export async function readBytes(request: Request, maxBytes: number): Promise<Buffer<ArrayBuffer>> {
  if (Number(request.headers.get("content-length")) > maxBytes) throw tooLarge(maxBytes);
  const reader = request.body?.getReader();
  const chunks: Uint8Array[] = [];
  let size = 0;
  while (reader) {
    const { done, value } = await reader.read().catch(() => Promise.reject(new ApiError("unreadable")));
    if (done) break;
    size += value.length;
    if (size > maxBytes) throw tooLarge(maxBytes);
    chunks.push(value);
  }
  return Buffer.concat(chunks);
}

export function tooLarge(maxBytes: number): ApiError {
  const limit = maxBytes >= 2 ** 20 ? `${Math.floor(maxBytes / 2 ** 20)} MB` : `${Math.floor(maxBytes / 1024)} KB`;
  return new ApiError("too_large", {
    message: { en: `This is over the limit of ${limit}.`, zh: `超过了 ${limit} 的上限。` },
  });
}

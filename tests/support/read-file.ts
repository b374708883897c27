import { readFile } from "@/lib/imports/parse/read-file";

/** Each article, or the reason in its place. */
export async function read(path: string, content: string | Uint8Array, options = {}): Promise<any[]> {
  const bytes = typeof content === "string" ? Buffer.from(content) : content;
  return readFile({ path, bytes, permalink: "", encoding: "utf-8", ...options }).then(
    (parts) => parts.map((part) => ("found" in part ? part.found : `${part.label ?? ""} ${part.reason.en}`.trim())),
    (error) => [error.reason?.en ?? error],
  );
}

import { createHash } from "node:crypto";
import { EMBEDDER } from "@/lib/search/meaning/model-files";
import { type Example, EXAMPLES } from "./examples";

export const FINGERPRINT = fingerprintOf(EXAMPLES);

/** Of all that the weights are fitted from. */
export function fingerprintOf(examples: Example[]): string {
  return createHash("sha256")
    .update(JSON.stringify([EMBEDDER.sha256, examples]))
    .digest("hex")
    .slice(0, 16);
}

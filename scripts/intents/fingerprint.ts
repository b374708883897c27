import { createHash } from "node:crypto";
import { EMBEDDER } from "@/lib/search/meaning/model-files";
import { EXAMPLES } from "./examples";

/** Of all that the weights are fitted from. */
export const FINGERPRINT = createHash("sha256")
  .update(JSON.stringify([EMBEDDER.sha256, EXAMPLES]))
  .digest("hex")
  .slice(0, 16);

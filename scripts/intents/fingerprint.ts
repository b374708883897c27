import { createHash } from "node:crypto";
import { EXAMPLES } from "@/lib/assistant/intents/examples/all-examples";
import { EMBEDDER } from "@/lib/search/meaning/model-files";

/** Of all that the weights are fitted from. */
export const FINGERPRINT = createHash("sha256")
  .update(JSON.stringify([EMBEDDER.sha256, EXAMPLES]))
  .digest("hex")
  .slice(0, 16);

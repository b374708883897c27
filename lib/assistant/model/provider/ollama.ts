import "server-only";
import { z } from "zod";
import { fetchWhole } from "./fetch-whole";
import type { Generated } from "./generate";
import { type Connection, keyHeaders } from "./language-model";

const fingerprinted = z.object({ system_fingerprint: z.literal("fp_ollama") });
const loaded = z.object({ models: z.array(z.object({ name: z.string(), context_length: z.number() })) });

export function isFromOllama({ response }: Generated): boolean {
  return fingerprinted.safeParse(response.body).success;
}

/** Ollama drops the start of a prompt that is too long, instructions and all, and does not say so. */
export async function ollamaContext(connection: Connection, signal: AbortSignal): Promise<number | undefined> {
  const models = await fetchWhole(new URL("api/ps", connection.baseUrl), { headers: keyHeaders(connection), signal })
    .then(async (response) => loaded.parse(await response.json()).models)
    .catch(() => []);
  return models.find(({ name }) => [connection.name, `${connection.name}:latest`].includes(name))?.context_length;
}

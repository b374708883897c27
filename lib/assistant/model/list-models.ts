import "server-only";
import { APICallError } from "ai";
import { z } from "zod";
import type { ModelInput, ModelList } from "@/lib/contracts/model";
import { connectionFor } from "./model-key";
import { diagnose } from "./provider/diagnose";
import { fetchWhole } from "./provider/fetch-whole";
import { keyHeaders } from "./provider/language-model";

const NOT_FOR_CHAT = /embed|rerank|moderation|tts|whisper|transcribe|audio|realtime|image|dall-e|sora/i;

const listed = z.object({
  data: z
    .array(
      z.object({ id: z.string(), created: z.number().catch(0), shutdown_date: z.iso.date().nullable().catch(null) }),
    )
    .nullable(),
});

/** What the provider in the form offers now, newest first. */
export async function listModels(input: Omit<ModelInput, "name">): Promise<ModelList> {
  const connection = await connectionFor({ ...input, name: "" });
  if (!connection.baseUrl) return { ok: false, cause: "no-address", detail: "" };
  const url = connection.baseUrl.replace(
    /\?|$/,
    connection.provider === "anthropic" ? "/models?limit=1000" : "/models$&",
  );
  const signal = AbortSignal.timeout(15_000);
  try {
    const response = await fetchWhole(url, { headers: keyHeaders(connection), signal });
    const [statusCode, responseBody] = [response.status, await response.text()];
    if (!response.ok)
      throw new APICallError({ message: response.statusText, url, requestBodyValues: {}, statusCode, responseBody });
    const models = (listed.parse(JSON.parse(responseBody)).data ?? [])
      .filter(({ id }) => !NOT_FOR_CHAT.test(id))
      .sort((one, other) => other.created - one.created);
    return { ok: true, models: models.map(({ id, shutdown_date }) => ({ name: id, endsOn: shutdown_date })) };
  } catch (error) {
    const { cause, detail } = diagnose(error, connection.apiKey);
    return { ok: false, cause, detail };
  }
}

import "server-only";
import { setTimeout as sleep } from "node:timers/promises";
import { sharedInstance } from "@/lib/config/shared-instance";
import { DIALECTS, type Fault, type ProviderFault } from "@/lib/contracts/model";
import { estimateTokens } from "../estimate-tokens";
import { diagnose } from "./diagnose";
import { type CallStyle, generate, type Generated } from "./generate";
import type { Connection } from "./language-model";
import { isFromOllama, ollamaContext } from "./ollama";
import { type ModelChoice, readChoice } from "./read-choice";
import { type ModelRequest, sizeOf } from "./request";
import { type Amendment, AMENDMENTS } from "./services";

type Usage = { inputTokens: number; outputTokens: number };
type Called = Usage & ({ choice: ModelChoice; style: CallStyle } | { fault: Fault });

/** A visitor is waiting, and the built-in reader can answer now. */
const LONGEST_WAIT_MS = 5_000;
const REMEMBER_MS = 60 * 60_000;
const FIRST: CallStyle = { dialect: "forced-tools", amendments: [] };

/** Only saves refused requests: each instance finds it out again by itself. */
const worked = sharedInstance("model.styles", () => new Map<string, { style: CallStyle; until: number }>());

/** One reply, asked for in the way that this provider accepts. An abort is a timeout. */
export async function callProvider(
  connection: Connection,
  request: ModelRequest,
  signal: AbortSignal,
  start: CallStyle = knownStyle(connection),
): Promise<Called> {
  if (!connection.baseUrl) return refused({ cause: "no-address", detail: "" });
  let [style, hasWaited] = [start, false];
  for (;;) {
    try {
      const reply = await generate(connection, request, style, signal);
      const isOllama = isFromOllama(reply);
      if (isOllama) style = amended(style, "noThinking") ?? style;
      if (style !== start) rememberStyle(connection, style);
      if (ramblesOn(reply, style)) rememberStyle(connection, { ...style, dialect: "json-schema" });
      return received(reply, request, style, isOllama ? await ollamaContext(connection, signal) : undefined);
    } catch (error) {
      // A provider bills for a call that we gave up on.
      if (signal.aborted) return { ...refused({ cause: "timeout", detail: "" }), inputTokens: sizeOf(request) };
      const { remedy, waitMs = 0, ...fault } = diagnose(error, connection.apiKey);
      const next = remedy === "reword" && reworded(style, fault.detail);
      if (next) style = next;
      else if (remedy === "stream" && !style.streams) style = { ...style, streams: true };
      else if (remedy === "wait" && !hasWaited && waitMs <= LONGEST_WAIT_MS) {
        hasWaited = await sleep(waitMs, true, { signal }).catch(() => true);
      } else {
        if (fault.cause !== "moderated") worked.delete(keyOf(connection));
        return refused(fault);
      }
    }
  }
}

export function rememberStyle(connection: Connection, style: CallStyle): void {
  worked.set(keyOf(connection), { style, until: Date.now() + REMEMBER_MS });
}

/** Some servers accept tools and then ignore them. Most of those hold a model to a schema. */
export function stricterStyle({ tool }: ModelChoice, style: CallStyle): CallStyle | undefined {
  return tool === "prose" && style.dialect.endsWith("tools") ? { ...style, dialect: "json-schema" } : undefined;
}

/** Without the field that the refusal names, or else in a plainer dialect. */
function reworded(style: CallStyle, refusal: string): CallStyle | undefined {
  const named = (Object.keys(AMENDMENTS) as Amendment[]).filter((name) => AMENDMENTS[name].after.test(refusal));
  const dialect = DIALECTS[DIALECTS.indexOf(style.dialect) + 1];
  return named.map((name) => amended(style, name)).find(Boolean) ?? (dialect && { ...style, dialect });
}

function amended(style: CallStyle, name: Amendment): CallStyle | undefined {
  return style.amendments.includes(name) ? undefined : { ...style, amendments: [...style.amendments, name] };
}

/** A small model whose tools were ignored may write to the limit, and would do so in every turn. */
function ramblesOn({ finishReason, toolCalls, text }: Generated, { dialect }: CallStyle): boolean {
  return finishReason === "length" && dialect === "forced-tools" && toolCalls.length === 0 && text.trim() !== "";
}

function knownStyle(connection: Connection): CallStyle {
  const known = worked.get(keyOf(connection));
  return known && known.until > Date.now() ? known.style : FIRST;
}

function keyOf({ provider, baseUrl, name }: Connection): string {
  return [provider, baseUrl, name].join(" ");
}

function received(reply: Generated, request: ModelRequest, style: CallStyle, context = Infinity): Called {
  const written = [reply.reasoningText, reply.text, ...reply.toolCalls.map(({ input }) => JSON.stringify(input))];
  const usage = {
    inputTokens: counted(reply.usage.inputTokens) ?? sizeOf(request),
    outputTokens: counted(reply.usage.outputTokens) ?? estimateTokens(written.join("")),
  };
  const failed = (cause: ProviderFault, detail = ""): Called => ({ ...usage, fault: { cause, detail } });
  if (context <= Math.max(usage.inputTokens, request.leastContext ?? sizeOf(request)))
    return failed("context-overflow", `context_length: ${context}`);
  if (reply.finishReason === "content-filter") return failed("moderated");
  // Half a sentence can say the opposite of the whole.
  if (reply.finishReason === "length" || (style.streams && !reply.rawFinishReason)) return failed("cut-off");
  const choice = readChoice(
    reply,
    request.tools.map(({ name }) => name),
  );
  return choice ? { ...usage, choice, style } : failed("empty-reply");
}

function counted(tokens: number | undefined): number | undefined {
  return tokens && tokens > 0 ? Math.min(Math.ceil(tokens), 100_000_000) : undefined;
}

function refused(fault: Fault): Called {
  return { inputTokens: 0, outputTokens: 0, fault };
}

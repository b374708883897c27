import "server-only";
import { setTimeout as sleep } from "node:timers/promises";
import { sharedInstance } from "@/lib/config/shared-instance";
import { type Dialect, DIALECTS, type Fault } from "@/lib/contracts/model";
import { estimateTokens } from "../estimate-tokens";
import { diagnose } from "./diagnose";
import { generate, type RawReply } from "./generate";
import { type Connection, languageModel } from "./language-model";
import { type Choice, readChoice } from "./read-choice";
import { type ModelRequest, sizeOf, toCallOptions } from "./request";

export type Manner = { dialect: Dialect; streams: boolean };
type Usage = { inputTokens: number; outputTokens: number };
type Called = Usage & ({ choice: Choice; manner: Manner } | { fault: Fault });

/** A visitor is waiting, and the built-in reader can answer now. */
const LONGEST_WAIT_MS = 5_000;
const REMEMBER_MS = 60 * 60_000;
const FIRST: Manner = { dialect: "forced-tools", streams: false };

/** Only saves refused requests: each instance finds it out again by itself. */
const worked = sharedInstance("model.manners", () => new Map<string, { manner: Manner; until: number }>());

/** One reply, asked for in the way that this provider accepts. An abort is a timeout. */
export async function callProvider(
  connection: Connection,
  request: ModelRequest,
  signal: AbortSignal,
  start: Manner = knownManner(connection),
): Promise<Called> {
  if (!connection.baseUrl) return refused({ cause: "no-address", detail: "" });
  const model = languageModel(connection);
  let [manner, hasWaited] = [start, false];
  for (;;) {
    try {
      const options = { ...toCallOptions(request, manner.dialect, connection.provider), abortSignal: signal };
      const reply = await generate(model, options, manner.streams);
      if (manner !== start) rememberManner(connection, manner);
      if (ramblesOn(reply, manner)) rememberManner(connection, { ...manner, dialect: "json-schema" });
      return received(reply, request, manner);
    } catch (error) {
      // A provider bills for a call that we gave up on.
      if (signal.aborted) return { ...refused({ cause: "timeout", detail: "" }), inputTokens: sizeOf(request) };
      const { remedy, ...fault } = diagnose(error, connection.apiKey);
      const plainer = DIALECTS[DIALECTS.indexOf(manner.dialect) + 1];
      if (remedy === "plainer-dialect" && plainer) manner = { ...manner, dialect: plainer };
      else if (remedy === "stream" && !manner.streams) manner = { ...manner, streams: true };
      else if (typeof remedy === "object" && !hasWaited && remedy.waitMs <= LONGEST_WAIT_MS) {
        hasWaited = await sleep(remedy.waitMs, true, { signal }).catch(() => true);
      } else {
        worked.delete(keyOf(connection));
        return refused(fault);
      }
    }
  }
}

export function rememberManner(connection: Connection, manner: Manner): void {
  worked.set(keyOf(connection), { manner, until: Date.now() + REMEMBER_MS });
}

/** Some servers accept tools and then ignore them. Most of those hold a model to a schema. */
export function stricterManner({ tool }: Choice, manner: Manner): Manner | undefined {
  return tool === "prose" && manner.dialect.endsWith("tools") ? { ...manner, dialect: "json-schema" } : undefined;
}

/** A small model whose tools were ignored may write to the limit, and would do so in every turn. */
function ramblesOn({ isCutOff, calls, text }: RawReply, { dialect }: Manner): boolean {
  return isCutOff && dialect === "forced-tools" && calls.length === 0 && text.trim() !== "";
}

function knownManner(connection: Connection): Manner {
  const known = worked.get(keyOf(connection));
  return known && known.until > Date.now() ? known.manner : FIRST;
}

function keyOf({ provider, baseUrl, name }: Connection): string {
  return [provider, baseUrl, name].join(" ");
}

function received(reply: RawReply, request: ModelRequest, manner: Manner): Called {
  const written = reply.reasoning + reply.text + reply.calls.map(({ input }) => input).join("");
  const usage = {
    inputTokens: counted(reply.inputTokens) ?? sizeOf(request),
    outputTokens: counted(reply.outputTokens) ?? estimateTokens(written),
  };
  // Half a sentence can say the opposite of the whole.
  if (reply.isCutOff) return { ...usage, fault: { cause: "cut-off", detail: "" } };
  const choice = readChoice(
    reply,
    request.tools.map(({ name }) => name),
  );
  return choice ? { ...usage, choice, manner } : { ...usage, fault: { cause: "empty-reply", detail: "" } };
}

function counted(tokens: number | undefined): number | undefined {
  return tokens && tokens > 0 ? Math.min(Math.ceil(tokens), 100_000_000) : undefined;
}

function refused(fault: Fault): Called {
  return { inputTokens: 0, outputTokens: 0, fault };
}

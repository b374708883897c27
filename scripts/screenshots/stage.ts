import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { TZDate } from "@date-fns/tz";
import { addDays, nextThursday, set } from "date-fns";
import type { ChatResponse } from "@/lib/contracts/chat";
import type { SearchStatus } from "@/lib/contracts/search-status";
import { API_TOKEN, type Instance, startInstance } from "@/scripts/instance/start-instance";
import { succeed } from "@/scripts/instance/succeed";
import type { Script } from "./script";

/** A running instance whose clock can be moved, and the calls that its visitors and staff make. */
export type Stage = {
  app: Instance;
  /** Sets the clock to a time of day, counted in days from the day of the pictures. */
  at(day: number, time: string): Promise<Date>;
  /** With the token of the studio's staff, unless a visitor's (or null) is given. */
  call<Body>(method: string, route: string, body?: unknown, token?: string | null): Promise<Body>;
  newVisitor(): Promise<Visitor>;
};

export type Visitor = { token: string; say(message: string): Promise<ChatResponse> };

export async function setStage({ locale, settings, staffName }: Script): Promise<Stage> {
  const app = await startInstance({
    MEANING_SEARCH: "on",
    NODE_OPTIONS: `--import=${new URL("movable-clock.mjs", import.meta.url)}`,
  });
  const { timeZone } = settings;
  const today = nextThursday(TZDate.tz(timeZone));
  let staffToken = API_TOKEN;

  async function at(day: number, time: string): Promise<Date> {
    const [hours, minutes] = time.split(":").map(Number);
    const moment = set(addDays(today, day), { hours, minutes, seconds: 0, milliseconds: 0 }).getTime();
    app.process.stdin!.write(`${moment}\n`);
    await once(app.process.stdout!, "data");
    return new Date(moment);
  }

  function call<Body>(method: string, route: string, body?: unknown, token: string | null = staffToken): Promise<Body> {
    return succeed(app.call, method, route, { body, token });
  }

  async function newVisitor(): Promise<Visitor> {
    const { token } = await call<{ token: string }>("POST", "/api/visitors", {}, null);
    let conversationId: string | undefined;
    async function say(message: string): Promise<ChatResponse> {
      const body = { message, conversationId, locale, timeZone };
      const response = await call<ChatResponse>("POST", "/api/chat", body, token);
      conversationId = response.conversationId;
      return response;
    }
    return { token, say };
  }

  async function isReady(): Promise<boolean> {
    const { mode, pending } = await call<SearchStatus>("GET", "/api/admin/search");
    if (mode === "words") throw new Error(`The local models did not load:\n${app.output()}`);
    return mode === "meaning" && pending === 0;
  }

  while (!(await isReady())) await setTimeout(500);
  await call("PATCH", "/api/admin/settings", settings);
  staffToken = (await call<{ token: string }>("POST", "/api/admin/tokens", { name: staffName })).token;
  return { app, at, call, newVisitor };
}

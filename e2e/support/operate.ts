import { execFile } from "node:child_process";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect } from "@playwright/test";
import type { Instance } from "@/scripts/instance/start-instance";

export function frontdesk(args: string[], variables: Record<string, string> = {}) {
  return new Promise<{ code: number; out: string; error: string }>((resolve) => {
    execFile(
      process.execPath,
      ["dist/cli.mjs", ...args],
      { env: variables as any, timeout: 60_000 },
      (failure, out, error) => resolve({ code: failure ? Number(failure.code) : 0, out, error }),
    );
  });
}

export function scratchPath(name: string) {
  return path.join(mkdtempSync(path.join(tmpdir(), "frontdesk-")), name);
}

export async function visitorToken(app: Instance): Promise<string> {
  return (await app.call<any>("POST", "/api/visitors", { body: {}, token: null })).body.token;
}

export async function say(app: Instance, token: string, message: string, extra: object = {}) {
  const { status, body } = await app.call<any>("POST", "/api/chat", { token, body: { message, ...extra } });
  expect(status, JSON.stringify(body)).toBe(200);
  return body;
}

export async function everyItem(app: Instance, route: string, token?: string) {
  const items: any[] = [];
  for (let cursor: string | null = ""; cursor !== null;) {
    const { body }: any = await app.call("GET", `${route}?limit=200&cursor=${encodeURIComponent(cursor)}`, { token });
    items.push(...body.items);
    cursor = body.nextCursor;
  }
  return items;
}

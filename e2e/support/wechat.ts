import { expect } from "@playwright/test";
import type { Instance } from "@/scripts/instance/start-instance";
import type { Deliver } from "@/tests/support/wechat";

/** Returns the path of the callback address. */
export async function connect(app: Instance, body: object) {
  const created = await app.call<any>("POST", "/api/admin/connections", { body });
  expect(created.status).toBe(201);
  return new URL(created.body.callbackUrl).pathname;
}

export function deliverTo({ url }: Instance, path: string): Deliver {
  return (query, body) => fetch(`${url}${path}?${query}`, { method: body === undefined ? "GET" : "POST", body });
}

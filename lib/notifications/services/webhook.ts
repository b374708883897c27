import "server-only";
import { Webhook } from "standardwebhooks";
import { postJson } from "./post-json";
import type { Service } from "./service";

export const webhook: Service = {
  rateLimits: [],
  send({ id, type, timestamp, data, url }, { target, secret }) {
    const body = JSON.stringify({ type, timestamp, data: { ...data, url } });
    const now = new Date();
    const headers = {
      "webhook-id": id,
      "webhook-timestamp": String(Math.floor(now.getTime() / 1000)),
      "webhook-signature": new Webhook(secret ?? "").sign(id, now, body),
    };
    return postJson(new URL(target), body, { headers });
  },
};

import "server-only";
import { setTimeout as sleep } from "node:timers/promises";
import { seal, unseal } from "@/lib/auth/seal";
import { type ConnectionSettings, connectionSettings } from "@/lib/contracts/connections";
import type { Door } from "@/lib/contracts/doors";
import { db } from "@/lib/db/database";
import type { Connection } from "@/lib/db/generated/client";
import { withClaim } from "@/lib/jobs/claim";
import type { Service, TokenStore } from "./services/service";
import { serviceFor } from "./services/services";

export type OpenConnection = Connection & { door: Door; service: Service; canSend: boolean };

const RENEW_EARLY = 0.95;

/** Null when it has been removed, or was sealed under another AUTH_SECRET. */
export function openConnection(row: Connection | null): OpenConnection | null {
  const settings = row && settingsOf(row);
  if (!row || !settings) return null;
  const service = serviceFor(settings, tokenStore(row.id));
  return { ...row, door: settings.type, service, canSend: service.canSend && !row.sendingRefused };
}

export async function findConnection(id: string): Promise<OpenConnection | null> {
  return openConnection(await db().connection.findUnique({ where: { id } }));
}

export function settingsOf({ sealedSettings }: Connection): ConnectionSettings | null {
  const json = unseal(sealedSettings);
  return json ? connectionSettings.parse(JSON.parse(json)) : null;
}

/** One instance fetches and the others wait, since a new token can end the one before it. */
export function tokenStore(id: string): TokenStore {
  return async (fetchToken, refused) => {
    async function stored(): Promise<string | null> {
      const row = await db().connection.findFirst({ where: { id, tokenExpiresAt: { gt: new Date() } } });
      const token = row?.sealedToken ? unseal(row.sealedToken) : null;
      return token === refused ? null : token;
    }
    async function renewed(): Promise<string> {
      const { value, seconds } = await fetchToken();
      const tokenExpiresAt = new Date(Date.now() + seconds * 1000 * RENEW_EARLY);
      await db().connection.updateMany({ where: { id }, data: { sealedToken: seal(value), tokenExpiresAt } });
      return value;
    }
    for (;;) {
      const token =
        (await stored()) ?? (await withClaim(`token ${id}`, async () => (await stored()) ?? renewed()))?.result;
      if (typeof token === "string") return token;
      await sleep(100);
    }
  };
}

import "server-only";
import { seal } from "@/lib/auth/seal";
import { publicUrl } from "@/lib/config/environment";
import { ApiError, found, foundAny, invalidField } from "@/lib/contracts/api-error";
import {
  type Connection,
  type ConnectionChange,
  type ConnectionSettings,
  connectionSettings,
} from "@/lib/contracts/connections";
import { doorOf } from "@/lib/contracts/doors";
import type { ListQuery, Page } from "@/lib/contracts/list";
import type { Locale } from "@/lib/contracts/locale";
import { bilingual } from "@/lib/contracts/outbox";
import { db } from "@/lib/db/database";
import { type Connection as Row, Prisma } from "@/lib/db/generated/client";
import { newId } from "@/lib/db/new-id";
import { newestFirst, toNewestPage } from "@/lib/db/page";
import { findEarlier, type RequestMark } from "@/lib/http/idempotency";
import { validate } from "@/lib/http/validate";
import { DOOR_CAUSES } from "@/lib/i18n/door-texts";
import { DOOR_TRANSPORT } from "@/lib/outbox/queue-for-door";
import { noteProblem, noteSuccess } from "./note-outcome";
import { findConnection, openConnection, settingsOf, tokenStore } from "./open-connection";
import { ServiceError } from "./services/service-error";
import { serviceFor } from "./services/services";

const ALREADY_CONNECTED = {
  en: "This account is already connected. Edit that connection instead.",
  zh: "这个账号已经连接，请直接修改现有的连接。",
};
const ANOTHER_ACCOUNT = {
  en: "For another account, add another connection.",
  zh: "如需连接其他账号，请另外添加一个连接。",
};
const SECRET_AGAIN = {
  en: "The secret will be sent to this address, so enter it again with it.",
  zh: "密钥会发往这个地址，请同时重新填写密钥。",
};

export async function listConnections(query: ListQuery, locale: Locale): Promise<Page<Connection>> {
  const rows = await db().connection.findMany(newestFirst(query));
  return toNewestPage(rows, query.limit, (row) => toConnection(row, locale));
}

/** The service is not called: WeCom trusts a server's address only after it has checked the callback. */
export function createConnection(
  settings: ConnectionSettings,
  locale: Locale,
  mark?: RequestMark,
): Promise<Connection> {
  return db().$transaction(async (transaction) => {
    const earlier = await findEarlier(transaction, mark, (where) => transaction.connection.findUnique({ where }));
    if (earlier) return toConnection(earlier, locale);
    const id = newId();
    const [row] = await transaction.connection.createManyAndReturn({
      data: { id, ...columnsOf(id, settings), ...mark },
      skipDuplicates: true,
    });
    if (!row) throw new ApiError("conflict", { message: ALREADY_CONNECTED });
    return toConnection(row, locale);
  });
}

export async function changeConnection(id: string, change: ConnectionChange, locale: Locale): Promise<Connection> {
  const row = found(await db().connection.findUnique({ where: { id } }));
  const before = settingsOf(row);
  const settings = validate(connectionSettings, { type: row.type, ...before, ...change });
  const columns = columnsOf(id, settings);
  if (columns.type !== row.type || columns.account !== row.account) throw invalidField("account", ANOTHER_ACCOUNT);
  const keepsSecret = Object.entries(settings).some(([name, value]) => /secret/i.test(name) && value && !change[name]);
  if (change.apiBase && change.apiBase !== before?.apiBase && keepsSecret) throw invalidField("apiBase", SECRET_AGAIN);
  const afresh = { tokenExpiresAt: null, sendingRefused: false, problem: Prisma.DbNull, problemAt: null };
  const changed = await db().connection.update({ where: { id }, data: { ...columns, ...afresh } });
  await retryNow(id);
  return toConnection(changed, locale);
}

/** What it finds is the connection's `problem`. */
export async function testConnection(id: string, locale: Locale): Promise<Connection> {
  const connection = await findConnection(id);
  try {
    if (connection) await connection.service.check().then(() => noteSuccess(connection));
    await retryNow(id);
  } catch (error) {
    if (!(connection && error instanceof ServiceError)) throw error;
    await noteProblem(connection, error);
  }
  return toConnection(found(await db().connection.findUnique({ where: { id } })), locale);
}

export async function removeConnection(id: string): Promise<void> {
  await db().$transaction(async (transaction) => {
    await transaction.outgoingMessage.updateMany({
      where: { ...outgoingThrough(id), status: { in: ["pending", "retrying", "held"] } },
      data: { status: "failed", cause: DOOR_CAUSES.removed, nextAttemptAt: null },
    });
    foundAny(await transaction.connection.deleteMany({ where: { id } }));
  });
}

async function retryNow(connectionId: string): Promise<void> {
  const now = new Date();
  await db().feed.updateMany({ where: { connectionId, failures: { gt: 0 } }, data: { dueAt: now } });
  await db().outgoingMessage.updateMany({
    where: { ...outgoingThrough(connectionId), status: { in: ["retrying", "held"] } },
    data: { status: "pending", nextAttemptAt: now },
  });
}

function outgoingThrough(connectionId: string): Prisma.OutgoingMessageWhereInput {
  return { transport: DOOR_TRANSPORT, conversation: { visitor: { correspondent: { connectionId } } } };
}

function columnsOf(id: string, settings: ConnectionSettings): Pick<Row, "type" | "account" | "sealedSettings"> {
  const { account } = serviceFor(settings, tokenStore(id));
  return { type: settings.type, account, sealedSettings: seal(JSON.stringify(settings)) };
}

function toConnection(row: Row, locale: Locale): Connection {
  const settings = settingsOf(row);
  const problem = settings ? bilingual.safeParse(row.problem).data : DOOR_CAUSES.unreadable;
  return {
    id: row.id,
    type: found(doorOf(row.type)),
    account: row.account,
    callbackUrl: publicUrl(`/api/connections/${row.id}`),
    apiBase: settings?.apiBase ?? null,
    stored: Object.entries(settings ?? {}).flatMap(([name, value]) => (value && name !== "type" ? name : [])),
    canSend: openConnection(row)?.canSend ?? false,
    problem: problem?.[locale] ?? null,
    verifiedAt: row.verifiedAt?.toISOString() ?? null,
    receivedAt: row.receivedAt?.toISOString() ?? null,
    createdAt: row.createdAt.toISOString(),
  };
}

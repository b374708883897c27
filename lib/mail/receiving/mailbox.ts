import "server-only";
import { z } from "zod";
import type { Locale } from "@/lib/contracts/locale";
import type { Mailbox, MailboxRequest } from "@/lib/contracts/mail-account";
import { bilingual } from "@/lib/contracts/outbox";
import { db } from "@/lib/db/database";
import {
  emptyAccount,
  readAccount,
  saveAccount,
  type StoredAccount,
  withoutSecrets,
} from "@/lib/notifications/mail/account";
import { readAddresses } from "@/lib/notifications/read-addresses";

const KEY = "mailbox";
const PROGRESS_KEY = "mailboxProgress";

export type StoredMailbox = StoredAccount & { address: string; savedAt: string };

const progress = z
  .object({
    /** The server, user and UIDVALIDITY that `lastUid` counts in. */
    numbering: z.string(),
    lastUid: z.number(),
    checkedAt: z.string(),
    /** The `savedAt` of the settings that the last attempt used, and when the next is due. */
    triedWith: z.string(),
    dueAt: z.number(),
    failures: z.number(),
    cause: bilingual.nullable(),
  })
  .partial();
export type Progress = z.output<typeof progress>;

export function findMailbox(): Promise<StoredMailbox | undefined> {
  return readAccount<StoredMailbox>(KEY);
}

export async function getMailbox(locale: Locale): Promise<Mailbox> {
  const stored = await findMailbox();
  if (!stored) return { source: "none", ...emptyAccount(993), address: "", checkedAt: null, cause: null };
  const { triedWith, checkedAt = null, cause } = await readProgress();
  const state =
    triedWith === stored.savedAt ? { checkedAt, cause: cause?.[locale] ?? null } : { checkedAt: null, cause: null };
  return { source: "console", ...withoutSecrets(stored), address: stored.address, ...state };
}

export async function saveMailbox(given: MailboxRequest, locale: Locale): Promise<Mailbox> {
  const address = readAddresses(given.address || given.username, "address", 1).join();
  await saveAccount(KEY, given, { address, savedAt: new Date().toISOString() });
  return getMailbox(locale);
}

export async function removeMailbox(): Promise<void> {
  await db().setting.deleteMany({ where: { key: { in: [KEY, PROGRESS_KEY] } } });
}

export async function readProgress(): Promise<Progress> {
  return progress.parse((await db().setting.findUnique({ where: { key: PROGRESS_KEY } }))?.value ?? {});
}

/** Only the instance that is reading the mailbox calls it. */
export async function noteProgress(change: Progress): Promise<void> {
  const [key, value] = [PROGRESS_KEY, { ...(await readProgress()), ...change }];
  await db().setting.upsert({ where: { key }, create: { key, value }, update: { value } });
}

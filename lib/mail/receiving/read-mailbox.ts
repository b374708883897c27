import "server-only";
import type { ImapFlow, MailboxObject } from "imapflow";
import { log } from "@/lib/config/log";
import { withClaim } from "@/lib/jobs/claim";
import type { Worker } from "@/lib/jobs/job";
import { intervalWorker } from "@/lib/jobs/workers";
import { inInbox } from "./imap";
import { findMailbox, noteProgress, readProgress, type StoredMailbox } from "./mailbox";
import { takeMail } from "./take-mail";

/** The wait after a reading, and after each failure in a row: providers lock an account that keeps being refused. */
const WAIT_SECONDS = [20, 20, 60, 120, 300, 900];
const MAILS_A_READING = 100;
/** The text of a mail stands before its attachments. */
const BYTES_READ = 2 * 2 ** 20;
/** Of an answer to one of ours, for its files. Few providers carry a larger mail. */
const WHOLE_BYTES = 36 * 2 ** 20;
/** IMAP searches by whole days, in the server's time zone. */
const SEARCH_MARGIN_MS = 2 * 86_400_000;

export const mailboxWorker: Worker = intervalWorker("mailbox", 3_000, () => readMailbox());

/** One instance reads at a time. A mail that is read again, after a crash or a renumbering, is stored only once. */
export async function readMailbox({ evenIfNotDue = false } = {}): Promise<void> {
  const mailbox = await findMailbox();
  if (!mailbox || !(evenIfNotDue || (await isDue(mailbox)))) return;
  await withClaim("mailbox", async () => {
    let isAtEnd = true;
    const cause = await inInbox(mailbox, async (client, inbox) => {
      isAtEnd = await readNewMail(client, inbox, mailbox);
    });
    const failures = cause ? ((await readProgress()).failures ?? 0) + 1 : 0;
    const wait = isAtEnd ? (WAIT_SECONDS[failures] ?? Math.max(...WAIT_SECONDS)) : 0;
    const read = !cause && isAtEnd && { checkedAt: new Date().toISOString() };
    await noteProgress({ ...read, cause, failures, triedWith: mailbox.savedAt, dueAt: Date.now() + wait * 1000 });
    if (cause) log().warn({ failures, cause: cause.en }, "the mailbox could not be read");
  });
}

async function isDue({ savedAt }: StoredMailbox): Promise<boolean> {
  const { triedWith, dueAt = 0 } = await readProgress();
  return triedWith !== savedAt || dueAt <= Date.now();
}

function restOf(client: ImapFlow, uid: number, start: Buffer): (() => Promise<Buffer | null>) | undefined {
  if (start.length < BYTES_READ) return undefined;
  return async () => {
    const fetched = await client.fetchOne(String(uid), { source: { maxLength: WHOLE_BYTES } }, { uid: true });
    if (!fetched && !client.usable) throw new Error("the connection was closed");
    return fetched && fetched.source && fetched.source.length < WHOLE_BYTES ? fetched.source : null;
  };
}

/** False when there is more. */
async function readNewMail(client: ImapFlow, inbox: MailboxObject, mailbox: StoredMailbox): Promise<boolean> {
  const numbering = [mailbox.host, mailbox.username, inbox.uidValidity].join(" ");
  const { numbering: before, lastUid = 0, checkedAt = mailbox.savedAt } = await readProgress();
  const after = numbering === before ? lastUid : 0;
  const wanted = after ? { uid: `${after + 1}:*` } : { since: new Date(Date.parse(checkedAt) - SEARCH_MARGIN_MS) };
  const listed = inbox.exists === 0 ? [] : await client.search(wanted, { uid: true });
  if (!listed) throw new Error("the inbox could not be searched");
  // "n:*" also finds the last mail, whatever its number.
  const uids = listed.filter((uid) => uid > after).sort((one, other) => one - other);
  for (const uid of uids.slice(0, MAILS_A_READING)) {
    const fetched = await client.fetchOne(String(uid), { source: { maxLength: BYTES_READ } }, { uid: true });
    if (fetched && fetched.source) await takeMail(fetched.source, restOf(client, uid, fetched.source));
    else if (!client.usable) throw new Error("the connection was closed");
    await noteProgress({ numbering, lastUid: uid });
  }
  return uids.length <= MAILS_A_READING;
}

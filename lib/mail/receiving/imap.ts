import "server-only";
import { addAbortListener } from "node:events";
import type { Socket } from "node:net";
import { connect as connectTls, type TLSSocket } from "node:tls";
import type { ImapFlow, ImapTransport, ImapTransportOptions, MailboxObject } from "imapflow";
import type { Locale, Text } from "@/lib/contracts/locale";
import type { SignInTest } from "@/lib/contracts/mail-account";
import { guardedSocket } from "@/lib/http/private-hosts";
import { serverAddress } from "@/lib/notifications/mail/account";
import { credentialsFor, forgetAccessToken } from "@/lib/notifications/mail/credentials";
import { describeMailError, type MailError } from "@/lib/notifications/mail/describe-mail-error";
import { SEND_TIMEOUT_MS } from "@/lib/notifications/services/service";
import { findMailbox, type StoredMailbox } from "./mailbox";

const NO_MAILBOX: Text = { en: "No mailbox is set.", zh: "尚未设置收件邮箱。" };
const MAX_RESPONSE_BYTES = 8 * 2 ** 20;

type ImapError = Error & { code?: string; authenticationFailed?: boolean; tlsFailed?: boolean; responseText?: string };

export async function testMailbox(locale: Locale): Promise<SignInTest> {
  const mailbox = await findMailbox();
  forgetAccessToken("mailbox");
  const cause = mailbox ? await inInbox(mailbox, async () => {}) : NO_MAILBOX;
  return { signedIn: !cause, cause: cause?.[locale] ?? null };
}

/** Opens the inbox to be read and never changed, since people may use it too. Returns what went wrong, if anything. */
export async function inInbox(
  mailbox: StoredMailbox,
  read: (client: ImapFlow, inbox: MailboxObject) => Promise<void>,
): Promise<Text | null> {
  const { host, port, security } = mailbox;
  const signal = AbortSignal.timeout(SEND_TIMEOUT_MS);
  const opening = new AbortController();
  const deadline = addAbortListener(signal, () => opening.abort(signal.reason));
  let socket: Socket | undefined;
  let client: ImapFlow | undefined;
  try {
    const auth = await credentialsFor("mailbox", mailbox, opening.signal);
    socket = await guardedSocket(serverAddress(mailbox), { host, port, signal: opening.signal });
    // Most starts never need it.
    const imap = await import("imapflow");
    client = new imap.ImapFlow({
      host,
      port,
      auth,
      secure: security === "tls",
      doSTARTTLS: security === "starttls",
      transport: over(socket),
      logger: false,
      disableAutoIdle: true,
      socketTimeout: 2 * SEND_TIMEOUT_MS,
      maxResponseSize: MAX_RESPONSE_BYTES,
    });
    // Whatever was under way is refused with the same error.
    await client.on("error", () => {}).connect();
    const inbox = await client.mailboxOpen("INBOX", { readOnly: true });
    deadline[Symbol.dispose]();
    await read(client, inbox);
    await client.logout();
    return null;
  } catch (thrown) {
    const error = thrown as ImapError;
    const stage = socket?.bytesRead === 0 ? "greeting" : stageOf(error);
    if (stage === "sign-in") forgetAccessToken("mailbox");
    return describeMailError({ error: opening.signal.reason ?? error, said: error.responseText, stage }, mailbox);
  } finally {
    deadline[Symbol.dispose]();
    client?.close();
    socket?.destroy();
  }
}

/** A socket of our own, so that the address really connected to is checked. */
function over(socket: Socket): ImapTransport {
  const encrypt = ({ host, servername }: ImapTransportOptions, onSecure: () => void): TLSSocket =>
    connectTls({ socket, host, servername }, onSecure);
  return {
    connect(options, onConnect) {
      if (options.secure) return encrypt(options, onConnect);
      setImmediate(onConnect);
      return socket;
    },
    upgrade: (_plain, options, onSecure) => encrypt(options, onSecure),
  };
}

function stageOf({ authenticationFailed, tlsFailed }: ImapError): MailError["stage"] {
  return authenticationFailed ? "sign-in" : tlsFailed ? "starttls" : undefined;
}

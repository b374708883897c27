import "server-only";
import { once } from "node:events";
import { connect, isIPv4, type Socket } from "node:net";
import { createTransport, type SendMailOptions, type Transporter } from "nodemailer";
import type SMTPConnection from "nodemailer/lib/smtp-connection";
import type SMTPTransport from "nodemailer/lib/smtp-transport";
import { environment } from "@/lib/config/environment";
import type { Locale, Text } from "@/lib/contracts/locale";
import type { SignInTest } from "@/lib/contracts/mail-account";
import { guardedSocket } from "@/lib/http/private-hosts";
import { findMailServer, type MailServerInUse } from "../mail-server";
import { SEND_TIMEOUT_MS } from "../services/service";
import { serverAddress } from "./account";
import { credentialsFor, forgetAccessToken } from "./credentials";
import { describeMailError, type MailError } from "./describe-mail-error";

export const NO_SERVER: Text = {
  en: "No mail server is set. An admin can set one under Settings → Notifications.",
  zh: "尚未设置邮件服务器。管理员可在“设置 → 通知”里设置。",
};

const WITH_FILES_TIMEOUT_MS = 120_000;

export type Refusal = { address: string; said: string; isFinal: boolean };

/** With a cause, nobody got it. Without one, all did but the refused. */
export type Sending = { cause?: Text; refused: Refusal[]; isContentRefused?: boolean };

type SmtpError = SMTPConnection.SMTPError & { recipient?: string; rejectedErrors?: SmtpError[] };

/** One attempt, with one deadline for all of it. */
export function sendMail(server: MailServerInUse, mail: SendMailOptions): Promise<Sending> {
  const exchange = async (transport: Transporter): Promise<SmtpError[] | undefined> => {
    const sent = await transport.sendMail({ from: server.from, ...mail });
    return (sent as Pick<SmtpError, "rejectedErrors">).rejectedErrors;
  };
  return overSmtp(server, exchange, mail.attachments?.length ? WITH_FILES_TIMEOUT_MS : SEND_TIMEOUT_MS);
}

export async function testMailServer(locale: Locale): Promise<SignInTest> {
  const server = await findMailServer();
  if (!server) return { signedIn: false, cause: NO_SERVER[locale] };
  forgetAccessToken("mailServer");
  // A server may offer no sign-in until the connection is encrypted, and nodemailer would pass over it.
  const insisting = { ...server, transport: { ...server.transport, forceAuth: server.account.username !== "" } };
  const { cause } = await overSmtp(insisting, (transport) => transport.verify().then(() => []));
  return { signedIn: !cause, cause: cause?.[locale] ?? null };
}

async function overSmtp(
  server: MailServerInUse,
  exchange: (transport: Transporter) => Promise<SmtpError[] | undefined>,
  timeoutMs = SEND_TIMEOUT_MS,
): Promise<Sending> {
  const signal = AbortSignal.timeout(timeoutMs);
  let socket: Socket | undefined;
  try {
    const transport = createTransport({
      name: greetingName(),
      ...server.transport,
      auth: await authFor(server, signal),
      getSocket: (_options: unknown, done: (error: Error | null, socket?: { connection: Socket }) => void) =>
        void openSocket(server, signal).then((connection) => done(null, { connection: (socket = connection) }), done),
    });
    return { refused: ((await exchange(transport)) ?? []).map(toRefusal) };
  } catch (thrown) {
    const error = thrown as SmtpError;
    const stage = socket?.bytesWritten === 0 ? "greeting" : stageOf(error);
    if (stage === "sign-in") forgetAccessToken("mailServer");
    const cause = describeMailError({ error: signal.reason ?? error, said: error.response, stage }, server.account);
    const isContentRefused = error.code === "EMESSAGE" && (error.responseCode ?? 0) >= 500;
    return { cause, refused: (error.rejectedErrors ?? []).map(toRefusal), isContentRefused };
  }
}

/** Left to itself, nodemailer may greet as [127.0.0.1], which Google's relay refuses. RFC 5321 brackets an address. */
function greetingName(): string {
  const { hostname } = new URL(environment().PUBLIC_URL);
  return isIPv4(hostname) ? `[${hostname}]` : hostname.replace("[", "[IPv6:");
}

async function authFor(
  { stored, transport }: MailServerInUse,
  signal: AbortSignal,
): Promise<SMTPTransport.Options["auth"]> {
  if (!stored) return transport.auth;
  const credentials = await credentialsFor("mailServer", stored, signal);
  return credentials && "accessToken" in credentials ? { type: "OAuth2", ...credentials } : credentials;
}

/** A socket of our own, so that the address really connected to is checked and one deadline covers the exchange. */
async function openSocket({ stored, transport }: MailServerInUse, signal: AbortSignal): Promise<Socket> {
  const options = { host: transport.host, port: transport.port, signal };
  if (stored) return guardedSocket(serverAddress(transport), options);
  const socket = connect(options);
  // The deadline may pass after nodemailer has stopped listening.
  await once(
    socket.on("error", () => {}),
    "connect",
  );
  return socket;
}

function stageOf({ code, command, responseCode }: SmtpError): MailError["stage"] {
  if (code === "EAUTH" || responseCode === 530) return "sign-in";
  return command === "STARTTLS" ? "starttls" : undefined;
}

function toRefusal({ recipient = "", response = "", responseCode = 0 }: SmtpError): Refusal {
  // 530 asks for a sign-in or for encryption, and says nothing of the recipient.
  return { address: recipient, said: response, isFinal: responseCode >= 500 && responseCode !== 530 };
}

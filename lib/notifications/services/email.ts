import "server-only";
import { once } from "node:events";
import { connect, type Socket } from "node:net";
import { createTransport, type SendMailOptions } from "nodemailer";
import type SMTPConnection from "nodemailer/lib/smtp-connection";
import { environment } from "@/lib/config/environment";
import type { Text } from "@/lib/contracts/locale";
import { guardedSocket } from "@/lib/http/private-hosts";
import { findMailServer, type MailServerInUse, mailServerAddress } from "../mail-server";
import type { Notification } from "../notification";
import { toPlainText } from "../to-plain-text";
import { describeError, excerpt } from "./describe-error";
import { type Failure, SEND_TIMEOUT_MS, type Service } from "./service";

const NO_SERVER: Text = {
  en: "No mail server is set. An admin can set one under Settings → Notifications.",
  zh: "尚未设置邮件服务器。管理员可在“设置 → 通知”里设置。",
};

export const email: Service = {
  rateLimits: [{ messages: 30, perMs: 60_000 }],
  async send(notification, { target }) {
    const server = await findMailServer();
    if (!server) return { cause: NO_SERVER };
    const signal = AbortSignal.timeout(SEND_TIMEOUT_MS);
    try {
      const transport = createTransport({
        ...server.transport,
        getSocket: (_options: unknown, done: (error: Error | null, socket?: { connection: Socket }) => void) =>
          void openSocket(server, signal).then((connection) => done(null, { connection }), done),
      });
      const sent = await transport.sendMail({ from: server.from, to: target, ...mail(notification) });
      const { rejectedErrors = [] } = sent as Pick<SMTPConnection.SentMessageInfo, "rejected" | "rejectedErrors">;
      return rejectedErrors.length > 0 ? partlyRefused(rejectedErrors) : null;
    } catch (error) {
      const address = mailServerAddress(server.transport);
      const said = (error as SMTPConnection.SMTPError).response;
      return { cause: said ? refusal(said) : describeError(signal.aborted ? signal.reason : error, address) };
    }
  },
};

/** Plain text only, and nothing of the visitor's in any header. */
function mail(notification: Notification): SendMailOptions {
  return {
    subject: notification.title,
    text: toPlainText(notification),
    messageId: `<${notification.id}@${new URL(environment().PUBLIC_URL).hostname}>`,
    headers: { "Auto-Submitted": "auto-generated" },
  };
}

/** A socket of our own, so that the address really connected to is checked and one deadline covers the exchange. */
async function openSocket({ source, transport }: MailServerInUse, signal: AbortSignal): Promise<Socket> {
  const options = { host: transport.host, port: transport.port, signal };
  if (source !== "environment") return guardedSocket(mailServerAddress(transport), options);
  const socket = connect(options);
  // The deadline may pass after nodemailer has stopped listening.
  await once(
    socket.on("error", () => {}),
    "connect",
  );
  return socket;
}

/** The others have it. Trying again would send it to them again, which only a passing refusal is worth. */
function partlyRefused(errors: SMTPConnection.SMTPError[]): Failure {
  const said = excerpt(
    errors.map((error) => `${"recipient" in error ? error.recipient : ""} ${error.response}`).join("; "),
  );
  return {
    cause: { en: `It reached only some recipients. Refused: ${said}`, zh: `只送达了部分收件人。被拒收：${said}` },
    final: errors.every(({ responseCode = 0 }) => responseCode >= 500),
  };
}

function refusal(said: string): Text {
  return { en: `The mail server answered: ${excerpt(said)}`, zh: `邮件服务器返回：${excerpt(said)}` };
}

import "server-only";
import type { SendMailOptions } from "nodemailer";
import { hashToken } from "@/lib/auth/tokens";
import { environment } from "@/lib/config/environment";
import { NO_SERVER, type Refusal, sendMail } from "../mail/smtp";
import { findMailServer } from "../mail-server";
import type { Notification } from "../notification";
import { toPlainText } from "../to-plain-text";
import { excerpt } from "./describe-error";
import type { Failure, Service } from "./service";

export const email: Service = {
  rateLimits: [{ messages: 30, perMs: 60_000 }],
  async send(notification, { target, reached = [] }) {
    const server = await findMailServer();
    if (!server) return { cause: NO_SERVER };
    const due = target.split(/,\s*/).filter((address) => !reached.includes(hashToken(address)));
    if (due.length === 0) return null;
    const envelope = { from: server.from, to: due };
    const { cause, refused } = await sendMail(server, { to: target, envelope, ...mail(notification) });
    if (cause && (reached.length === 0 || refused.length === 0)) return { cause };
    if (refused.length === 0) return null;
    const took = cause ? [] : due.filter((address) => !refused.some((refusal) => refusal.address === address));
    return { ...partlyRefused(refused), reached: [...reached, ...took.map(hashToken)] };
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

function partlyRefused(refused: Refusal[]): Failure {
  const said = excerpt(refused.map(({ address, said }) => `${address} ${said}`).join("; "));
  return {
    cause: { en: `It reached only some recipients. Refused: ${said}`, zh: `只送达了部分收件人。被拒收：${said}` },
    final: refused.every(({ isFinal }) => isFinal),
  };
}

import "server-only";
import type { Text } from "@/lib/contracts/locale";
import type { MailAccount } from "@/lib/contracts/mail-account";
import { describeError, excerpt } from "../services/describe-error";
import { tlsFaultOf } from "../services/describe-tls-fault";
import { serverAddress } from "./account";
import { MailFault } from "./mail-fault";

/** What went wrong, as the SMTP and the IMAP client each tell it in their own way. */
export type MailError = {
  error: unknown;
  /** The server's own words. */
  said?: string;
  stage?: "greeting" | "starttls" | "sign-in";
};

type Server = Pick<MailAccount, "host" | "port" | "security"> & { oauth?: object | null };

export function describeMailError({ error, said = "", stage }: MailError, server: Server): Text {
  if (error instanceof MailFault) return error.text;
  const address = serverAddress(server);
  const { host } = address;
  const tlsFault = tlsFaultOf(error);
  if (tlsFault === "handshake" && server.security === "tls") {
    return {
      en: `${host} does not begin with TLS. Choose STARTTLS, or the port that your provider gives for TLS.`,
      zh: `${host} 不支持直接使用 TLS。请改选 STARTTLS，或改用服务商提供的 TLS (SSL) 端口。`,
    };
  }
  if (tlsFault) return describeError(error, address);
  if (stage === "greeting" && server.security !== "tls" && !said) {
    return {
      en: `${host} did not greet. It probably expects TLS from the start: choose TLS, or check the port.`,
      zh: `${host} 没有应答，这个端口很可能要求直接使用 TLS。请改选 TLS (SSL)，或检查端口。`,
    };
  }
  const answer = said && answered(excerpt(said));
  if (stage !== "sign-in" && stage !== "starttls") return answer || describeError(error, address);
  const advice = stage === "sign-in" ? signInAdvice(server) : noStartTls(host);
  return answer ? { en: `${advice.en} ${answer.en}`, zh: advice.zh + answer.zh } : advice;
}

function answered(said: string): Text {
  return { en: `The mail server answered: ${said}`, zh: `邮件服务器返回：${said}` };
}

function noStartTls(host: string): Text {
  return {
    en: `${host} does not offer STARTTLS, so nothing was sent. Choose TLS and the port that your provider gives for it.`,
    zh: `${host} 不支持 STARTTLS，因此没有发送任何内容。请改选 TLS (SSL) 及服务商提供的对应端口。`,
  };
}

function signInAdvice({ oauth, security }: Server): Text {
  const advice = oauth
    ? {
        en: "The sign-in was refused. Check the user name, and that the app has been given access to this mailbox.",
        zh: "登录被拒绝。请检查用户名，并确认已授权该应用访问这个邮箱。",
      }
    : {
        en: "The sign-in was refused. Check the user name and password. Many providers want an app password, or OAuth2.",
        zh: "登录被拒绝。请检查用户名和密码；QQ 邮箱、163 邮箱等需要填写授权码。",
      };
  if (security !== "none") return advice;
  return {
    en: `${advice.en} Most also want TLS or STARTTLS.`,
    zh: `${advice.zh}多数服务器还要求使用 TLS 或 STARTTLS。`,
  };
}

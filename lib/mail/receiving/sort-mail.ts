import type { ParsedMail } from "mailparser";
import type { Text } from "@/lib/contracts/locale";
import { excerpt } from "@/lib/notifications/services/describe-error";

/** Marks of a machine's mail, beside RFC 3834's Auto-Submitted: Exchange's, QQ Mail's and older responders'. */
const AUTOMATIC_HEADER = /^x-(?:[\w-]+-)?auto-?(?:reply|respond|responder)$|^x-ms-exchange-generated-message-source$/;
/** For responders that set no header. A person's answer starts with "Re:" or "回复：". */
const AUTOMATIC_SUBJECT =
  /^\W*(?:auto(?:matic)?[\s-]*(?:reply|response|:)|out of (?:the )?office)|^[^:：]{0,12}自[动動](?:回[复覆]|答[复覆])/i;
const MAIL_SYSTEM = /^(?:mailer-daemon|postmaster)(?:@|$)/i;

export function isAutomatic(mail: ParsedMail): boolean {
  return (
    !/^(?:no\b|$)/i.test(header(mail, "auto-submitted")) ||
    /^(?:auto[_-]reply|bulk|junk)/i.test(header(mail, "precedence")) ||
    header(mail, "return-path") === "<>" ||
    /^multipart\/report/i.test(header(mail, "content-type")) ||
    isFromMailSystem(mail) ||
    mail.headerLines.some(({ key }) => AUTOMATIC_HEADER.test(key) && !/^(?:no|false)/i.test(header(mail, key))) ||
    AUTOMATIC_SUBJECT.test(mail.subject ?? "")
  );
}

/** Why the mail that this one reports on did not arrive. Null for any other mail, and for a warning of delay. */
export function readBounce(mail: ParsedMail): Text | null {
  const report = mail.attachments.find(({ contentType }) => /^message\/(?:global-)?delivery-status/.test(contentType));
  if (report) {
    const fields = report.content.toString().replace(/\r?\n[ \t]+/g, " ");
    if (!/^action: *failed/im.test(fields)) return null;
    return bounced(/^diagnostic-code: *(?:[\w-]+;)?(.*)/im.exec(fields)?.[1] ?? /^status:(.*)/im.exec(fields)?.[1]);
  }
  // Older servers and many Chinese ones report in prose.
  if (!isFromMailSystem(mail) && !header(mail, "x-failed-recipients")) return null;
  if (/delay|warning|延迟/i.test(mail.subject ?? "")) return null;
  return bounced(/\b5\d\d[ -]\S.*/.exec(mail.text ?? "")?.[0]);
}

function bounced(reason = ""): Text {
  const said = excerpt(reason);
  return {
    en: `The email came back undelivered${said ? `: ${said}` : "."}`,
    zh: `邮件被退回${said ? `：${said}` : "。"}`,
  };
}

function isFromMailSystem({ from }: ParsedMail): boolean {
  return from?.value.some(({ address, name }) => MAIL_SYSTEM.test(address || name)) ?? false;
}

function header({ headerLines }: ParsedMail, name: string): string {
  const { line = "" } = headerLines.find(({ key }) => key === name) ?? {};
  return line.slice(name.length + 1).trim();
}

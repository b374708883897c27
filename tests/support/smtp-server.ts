import { once } from "node:events";
import { createRequire } from "node:module";
import { text } from "node:stream/consumers";

// The package has no types.
const { SMTPServer } = createRequire(import.meta.url)("smtp-server");

export const SMTP_LOGIN = { username: "desk@example.com", password: "mail p@ss:word" };

type Mail = { from: string; to: string[]; secure: boolean; head: string; body: string; raw: string };

/** A real SMTP server that wants a login and refuses any recipient named "gone". Its certificate is self-signed. */
export async function startSmtpServer(options: Record<string, unknown> = {}) {
  const mails: Mail[] = [];
  const logins: string[] = [];
  const server = new SMTPServer({
    logger: false,
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 1,
    onAuth({ username, password }: any, _session: unknown, done: any) {
      logins.push(username);
      const isRight = username === SMTP_LOGIN.username && password === SMTP_LOGIN.password;
      done(isRight ? null : new Error("Invalid login"), { user: username });
    },
    onRcptTo: ({ address }: any, _session: unknown, done: any) =>
      done(address.startsWith("gone@") ? new Error("No such user") : null),
    async onData(stream: any, { envelope, secure }: any, done: any) {
      const raw = await text(stream);
      const [head = "", ...rest] = raw.split("\r\n\r\n");
      const to = envelope.rcptTo.map(({ address }: any) => address);
      mails.push({ from: envelope.mailFrom.address, to, secure, raw, head, body: decode(head, rest.join("\r\n\r\n")) });
      done();
    },
    ...options,
  }).on("error", () => {});
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.server.address();
  const settings = { host: "127.0.0.1", port, security: "none", ...SMTP_LOGIN };
  return { port: port as number, settings, mails, logins, close: () => void server.close() };
}

function decode(head: string, body: string) {
  if (/encoding: base64/i.test(head)) return Buffer.from(body, "base64").toString();
  if (!/encoding: quoted-printable/i.test(head)) return body;
  return decodeURIComponent(body.replaceAll("=\r\n", "").replaceAll("%", "%25").replaceAll("=", "%"));
}

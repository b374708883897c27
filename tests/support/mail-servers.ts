import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import {
  chmodSync,
  chownSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout } from "node:timers/promises";
import { promisify } from "node:util";
import { simpleParser } from "mailparser";
import { createTransport, type SendMailOptions } from "nodemailer";
import { freePort } from "@/scripts/instance/start-instance";

const run = promisify(execFile);
const [MASTER, DOVECOT, NOBODY] = ["/usr/lib/postfix/sbin/master", "/usr/sbin/dovecot", 65534];

/** Both start as root. CI sets the variable, so that a missing package fails there and is not skipped. */
export const HAS_MAIL_SERVERS =
  Boolean(process.env.REQUIRE_MAIL_SERVERS) || (process.getuid?.() === 0 && existsSync(MASTER) && existsSync(DOVECOT));

export const DESK = { username: "desk@firm.test", password: "desk pass word" };
const READERS = ["desk@firm.test", "mia@visitor.test", "li@visitor.test"];
/** Postfix takes mail for it, then finds no mailbox and sends a bounce. Any other unknown address is refused at once. */
export const LOST = "lost@visitor.test";

export type MailServers = Awaited<ReturnType<typeof startMailServers>>;

/**
 * Debian's Postfix and Dovecot on loopback, from a folder of their own. Signing in takes STARTTLS or TLS. They
 * deliver to two .test domains and have no transport to anywhere else. With `tokenInfoUrl`, they take XOAUTH2 too.
 */
export async function startMailServers(tokenInfoUrl?: string) {
  const folder = mkdtempSync(path.join(tmpdir(), "mail-"));
  const at = (name: string) => path.join(folder, name);
  chmodSync(folder, 0o755);
  for (const name of ["postfix", "queue", "mail", "auth"]) mkdirSync(at(name));
  chownSync(at("mail"), NOBODY, NOBODY);
  const ports = {
    smtp: await freePort(),
    submission: await freePort(),
    smtps: await freePort(),
    imap: await freePort(),
    imaps: await freePort(),
  };
  await run("openssl", [
    ..."req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 -subj /CN=mail.firm.test".split(" "),
    ...["-addext", "subjectAltName=IP:127.0.0.1", "-keyout", at("key.pem"), "-out", at("cert.pem")],
  ]);
  writeFileSync(at("postfix/main.cf"), postfixSettings(folder));
  writeFileSync(at("postfix/master.cf"), postfixServices(ports));
  writeFileSync(at("users"), `${DESK.username}:{PLAIN}${DESK.password}\n`);
  writeFileSync(at("oauth2.conf"), `tokeninfo_url = ${tokenInfoUrl}\nusername_attribute = email\n`);
  writeFileSync(at("dovecot.conf"), dovecotSettings(folder, ports, Boolean(tokenInfoUrl)));
  await run("/usr/sbin/postfix", ["-c", at("postfix"), "post-install", "create-missing"]);
  const apart = { stdio: "ignore", detached: true } as const;
  const servers = [
    spawn(MASTER, ["-c", at("postfix"), "-d"], apart),
    spawn(DOVECOT, ["-F", "-c", at("dovecot.conf")], apart),
  ];
  const killOnExit = () => servers.forEach((server) => server.kill());
  process.once("exit", killOnExit);
  const log = () =>
    ["postfix.log", "dovecot.log"].map((name) => (existsSync(at(name)) ? readFileSync(at(name), "utf8") : "")).join("");
  await Promise.all([listening(ports.smtp, servers[0]!, log), listening(ports.imap, servers[1]!, log)]);

  const fromOutside = createTransport({ host: "127.0.0.1", port: ports.smtp, ignoreTLS: true });
  const account = { host: "127.0.0.1", security: "starttls", ...DESK };
  const filesOf = (address: string) =>
    ["new", "cur"]
      .map((box) => at(`mail/${address}/${box}`))
      .flatMap((box) => (existsSync(box) ? readdirSync(box).map((name) => path.join(box, name)) : []))
      .sort((one, other) => statSync(one).mtimeMs - statSync(other).mtimeMs);

  return {
    ports,
    log,
    certificate: at("cert.pem"),
    mailServer: { ...account, port: ports.submission },
    mailbox: { ...account, port: ports.imap },
    filesOf,
    /** Oldest first. */
    mailOf: (address: string) => Promise.all(filesOf(address).map((file) => simpleParser(readFileSync(file)))),
    /** As another firm's server would hand it over. It is in the desk's mailbox when this returns. */
    async receive(mail: SendMailOptions) {
      const before = filesOf(DESK.username).length;
      await fromOutside.sendMail({ to: DESK.username, ...mail });
      while (filesOf(DESK.username).length === before) await setTimeout(20);
    },
    empty: () => READERS.flatMap(filesOf).forEach((file) => rmSync(file)),
    /** As after a move to another server: every mail gets a new number. */
    renumber: () =>
      run("/usr/bin/doveadm", [
        "-c",
        at("dovecot.conf"),
        "mailbox",
        "update",
        "-u",
        DESK.username,
        "--uid-validity",
        "7",
        "INBOX",
      ]),
    async stop() {
      process.off("exit", killOnExit);
      await Promise.all(servers.map((server) => server.kill() && once(server, "exit")));
      rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}

async function listening(port: number, server: ChildProcess, log: () => string) {
  while (server.exitCode === null) {
    const socket = connect(port, "127.0.0.1");
    const isUp = await once(socket, "connect").catch(() => false);
    socket.destroy();
    if (isUp) return;
    await setTimeout(50);
  }
  throw new Error(`${server.spawnfile} did not start:\n${log()}`);
}

function postfixSettings(folder: string) {
  return `compatibility_level = 3.6
queue_directory = ${folder}/queue
data_directory = ${folder}/data
maillog_file_prefixes = ${folder}
maillog_file = ${folder}/postfix.log
myhostname = mail.firm.test
inet_interfaces = 127.0.0.1
inet_protocols = ipv4
mydestination =
mynetworks =
alias_maps =
default_transport = error:no mail leaves this machine
relay_transport = error:no mail leaves this machine
smtpd_relay_restrictions = reject_unauth_destination
smtpd_peername_lookup = no
in_flow_delay = 0s
virtual_mailbox_domains = firm.test, visitor.test
virtual_mailbox_base = ${folder}/mail
virtual_mailbox_maps = inline:{ ${READERS.map((address) => `${address}=${address}/`).join(", ")} }
virtual_alias_maps = inline:{ ${LOST}=nobody@visitor.test }
virtual_uid_maps = static:${NOBODY}
virtual_gid_maps = static:${NOBODY}
smtpd_tls_chain_files = ${folder}/key.pem, ${folder}/cert.pem
smtpd_sasl_type = dovecot
smtpd_sasl_path = ${folder}/auth/postfix
`;
}

function postfixServices(ports: Record<string, number>) {
  const signedIn = "-o smtpd_sasl_auth_enable=yes -o smtpd_client_restrictions=permit_sasl_authenticated,reject";
  return `127.0.0.1:${ports.smtp} inet n - n - - smtpd
127.0.0.1:${ports.submission} inet n - n - - smtpd ${signedIn} -o smtpd_tls_security_level=encrypt
127.0.0.1:${ports.smtps} inet n - n - - smtpd ${signedIn} -o smtpd_tls_wrappermode=yes
cleanup unix n - n - 0 cleanup
qmgr unix n - n 300 1 qmgr
tlsmgr unix - - n 1000? 1 tlsmgr
rewrite unix - - n - - trivial-rewrite
bounce unix - - n - 0 bounce
defer unix - - n - 0 bounce
trace unix - - n - 0 bounce
proxymap unix - - n - - proxymap
error unix - - n - - error
virtual unix - n n - - virtual
anvil unix - - n - 1 anvil
postlog unix-dgram n - n - 1 postlogd
`;
}

function dovecotSettings(folder: string, ports: Record<string, number>, hasOAuth: boolean) {
  const oauth = `passdb {\ndriver = oauth2\nmechanisms = xoauth2\nargs = ${folder}/oauth2.conf\n}`;
  return `base_dir = ${folder}/run
state_dir = ${folder}/state
log_path = ${folder}/dovecot.log
listen = 127.0.0.1
protocols = imap
ssl = required
ssl_cert = <${folder}/cert.pem
ssl_key = <${folder}/key.pem
auth_mechanisms = plain login ${hasOAuth ? "xoauth2" : ""}
auth_failure_delay = 0
mail_location = maildir:~
passdb {
  driver = passwd-file
  mechanisms = plain login
  args = ${folder}/users
}
${hasOAuth ? oauth : ""}
userdb {
  driver = static
  args = uid=${NOBODY} gid=${NOBODY} home=${folder}/mail/%u allow_all_users=yes
}
service imap-login {
  chroot =
  inet_listener imap {
    port = ${ports.imap}
  }
  inet_listener imaps {
    port = ${ports.imaps}
  }
}
service anvil {
  chroot =
  unix_listener anvil-auth-penalty {
    mode = 0
  }
}
service auth {
  unix_listener ${folder}/auth/postfix {
    mode = 0666
  }
}
`;
}

import type { Text } from "@/lib/contracts/locale";

/** Nodemailer replaces an error's code with its own, so the kind is also read from OpenSSL's words. */
export function tlsFaultOf(error: unknown): "certificate" | "handshake" | null {
  const { code = "", message = "" } = error as Partial<NodeJS.ErrnoException>;
  if (/CERT|certificate/.test(code + message)) return "certificate";
  return /ERR_SSL_|SSL routines|before secure TLS connection/.test(code + message) ? "handshake" : null;
}

export function describeTlsFault(error: unknown, { host }: URL): Text | null {
  switch (tlsFaultOf(error)) {
    case "certificate":
      return {
        en: `The certificate of ${host} is not trusted: it has expired, is for another name, or is a private one. Check the host name. To trust a private certificate, set NODE_EXTRA_CA_CERTS.`,
        zh: `${host} 的证书不受信任：可能已过期、与主机名不符，或是私有证书。请检查主机名；如需信任私有证书，请设置 NODE_EXTRA_CA_CERTS。`,
      };
    case "handshake":
      return {
        en: `${host} would not start an encrypted connection. Check the address and its port.`,
        zh: `无法与 ${host} 建立加密连接，请检查地址和端口。`,
      };
    case null:
      return null;
  }
}

import type { Text } from "@/lib/contracts/locale";

const UNREACHABLE = { en: "The site could not be reached.", zh: "无法连接网站。" };

/** By the codes of Node.js, OpenSSL and zlib. The first that matches is taken. */
const FAILURES: [RegExp, Text][] = [
  [
    /^CERT_HAS_EXPIRED$/,
    {
      en: "The site's security certificate has expired. Ask whoever hosts the site to renew it.",
      zh: "网站的安全证书已过期，请联系网站的托管方续期。",
    },
  ],
  [
    /^CERT_NOT_YET_VALID$/,
    {
      en: "The site's security certificate is not valid yet. Check this server's clock.",
      zh: "网站的安全证书尚未生效，请检查本服务器的时间。",
    },
  ],
  [
    /ALTNAME|HOSTNAME_MISMATCH/,
    {
      en: "The site's security certificate is for another name. Try the address with or without “www.”.",
      zh: "网站的安全证书属于另一个域名，请试试加上或去掉“www.”。",
    },
  ],
  [
    /SELF_SIGNED/,
    {
      en: "The site's security certificate is self-signed, so it cannot be trusted. Get one from a certificate authority.",
      zh: "网站的安全证书是自签名的，无法信任。请改用证书机构颁发的证书。",
    },
  ],
  [
    /^UNABLE_TO_(VERIFY|GET_ISSUER)/,
    {
      en: "The site's security certificate cannot be traced to a trusted issuer. Ask whoever hosts the site to install the full certificate chain.",
      zh: "无法确认网站安全证书的颁发机构，请联系网站的托管方安装完整的证书链。",
    },
  ],
  [
    /CERT|CRL|^INVALID_(CA|PURPOSE)$|^PATH_LENGTH/,
    {
      en: "The site's security certificate is not valid. Ask whoever hosts the site to replace it.",
      zh: "网站的安全证书无效，请联系网站的托管方更换。",
    },
  ],
  [
    /^ERR_(SSL|TLS)_|^EPROTO$/,
    {
      en: "No secure connection could be made. If the site has no HTTPS, start its address with http://.",
      zh: "无法建立安全连接。如果网站不支持 HTTPS，请用 http:// 开头的网址。",
    },
  ],
  [
    /^(ENOTFOUND|ENODATA|EAI_)/,
    {
      en: "No site was found under this name. Check its spelling, and this server's connection.",
      zh: "找不到这个域名，请检查拼写和本服务器的网络。",
    },
  ],
  [
    /^ECONNREFUSED$/,
    {
      en: "The site refused the connection. Check the address, and that the site is running.",
      zh: "网站拒绝了连接，请检查网址，并确认网站正在运行。",
    },
  ],
  [
    /^(ECONNRESET|ECONNABORTED|EPIPE|UND_ERR_SOCKET|UND_ERR_RES_CONTENT_LENGTH|ERR_STREAM_PREMATURE)/,
    {
      en: "The site broke off the connection. Try again later, or ask its host whether a firewall is in the way.",
      zh: "网站中断了连接。请稍后再试，或向托管方确认是否被防火墙拦截。",
    },
  ],
  [
    /TIMEDOUT|TIMEOUT|UNREACH|^ENETDOWN$/,
    {
      en: "This server could not get through to the site. Check its connection and firewall.",
      zh: "本服务器连不上这个网站，请检查网络和防火墙。",
    },
  ],
  [
    /^proxy error$/,
    {
      en: "The proxy that this server is set to use could not be reached. Check that it is running.",
      zh: "连不上本服务器设置的代理，请确认代理正在运行。",
    },
  ],
  [
    /^(Z_|HPE_|ERR__?(BROTLI|ERROR)_|UND_ERR_HEADERS)/,
    { en: "The site's answer was garbled, and could not be read.", zh: "网站返回的内容有误，无法读取。" },
  ],
];

/** What went wrong and what to do, for the owner. A code is shown only where there are no words for it. */
export function describeFailure(error: unknown): Text {
  const { code, cause } = error as NodeJS.ErrnoException;
  if (typeof code !== "string") return cause ? describeFailure(cause) : UNREACHABLE;
  const unknown = { en: `${UNREACHABLE.en} (${code})`, zh: `${UNREACHABLE.zh}（${code}）` };
  return FAILURES.find(([codes]) => codes.test(code))?.[1] ?? unknown;
}

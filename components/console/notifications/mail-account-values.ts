import { typedCount } from "@/lib/client/typed-number";
import type { MailAccount, MailAccountRequest } from "@/lib/contracts/mail-account";

export type Protocol = "smtp" | "imap";
export type Method = "password" | "microsoft" | "google" | "other";
export type Security = MailAccount["security"];

type Typed = "host" | "port" | "username" | "password" | "address" | "tenant" | "tokenUrl" | "scope" | "clientId";
export type TypedName = Typed | "clientSecret" | "refreshToken";
export type AccountValues = Record<TypedName, string> & { security: Security; method: Method };

const USUAL_PORTS = {
  smtp: { tls: "465", starttls: "587", none: "25" },
  imap: { tls: "993", starttls: "143", none: "143" },
};

const MICROSOFT_TOKEN_URL = /^https:\/\/login\.microsoftonline\.com\/([^/]+)\/oauth2\/v2\.0\/token$/;
const MICROSOFT_SCOPE = "https://outlook.office365.com/.default";
const GOOGLE_TOKEN_URL = "https://oauth2.googleapis.com/token";

const SERVERS: Partial<Record<Method, Record<Protocol, { host: string; security: Security }>>> = {
  microsoft: {
    smtp: { host: "smtp.office365.com", security: "starttls" },
    imap: { host: "outlook.office365.com", security: "tls" },
  },
  google: { smtp: { host: "smtp.gmail.com", security: "tls" }, imap: { host: "imap.gmail.com", security: "tls" } },
};

export function valuesOf({ host, port, security, username, oauth }: MailAccount, address: string): AccountValues {
  const { tokenUrl = "", scope = "", clientId = "" } = oauth ?? {};
  const tenant = (scope === MICROSOFT_SCOPE && MICROSOFT_TOKEN_URL.exec(tokenUrl)?.[1]) || "";
  const method = !oauth ? "password" : tenant ? "microsoft" : tokenUrl === GOOGLE_TOKEN_URL ? "google" : "other";
  const secrets = { password: "", clientSecret: "", refreshToken: "" };
  return {
    host,
    port: String(port),
    security,
    username,
    address,
    method,
    tenant,
    tokenUrl,
    scope,
    clientId,
    ...secrets,
  };
}

/** The port follows, unless it is one that was typed. */
export function withSecurity(values: AccountValues, protocol: Protocol, security: Security): AccountValues {
  const ports = USUAL_PORTS[protocol];
  return { ...values, security, port: values.port === ports[values.security] ? ports[security] : values.port };
}

export function withMethod(values: AccountValues, protocol: Protocol, method: Method): AccountValues {
  const server = SERVERS[method]?.[protocol];
  return { ...values, method, ...(server && { ...server, port: USUAL_PORTS[protocol][server.security] }) };
}

export function toRequest(values: AccountValues): MailAccountRequest {
  const { host, port, security, username, password } = values;
  return { host, port: typedCount(port), security, username, password, oauth: oauthOf(values) };
}

function oauthOf(values: AccountValues): MailAccountRequest["oauth"] {
  const { method, tenant, tokenUrl, scope, clientId, clientSecret, refreshToken } = values;
  switch (method) {
    case "password":
      return null;
    case "microsoft": {
      // Without a tenant the address is left empty, for the server to refuse.
      const id = encodeURIComponent(tenant.trim());
      const ofTenant = id && `https://login.microsoftonline.com/${id}/oauth2/v2.0/token`;
      return { tokenUrl: ofTenant, scope: MICROSOFT_SCOPE, clientId, clientSecret };
    }
    case "google":
      return { tokenUrl: GOOGLE_TOKEN_URL, scope: "", clientId, clientSecret, refreshToken };
    case "other":
      return { tokenUrl, scope, clientId, clientSecret, refreshToken };
  }
}

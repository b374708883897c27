import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

export const OAUTH_APP = { clientId: "frontdesk-app", clientSecret: "app~secret+&=" };
export const APP_SCOPE = "https://outlook.office365.com/.default";

/**
 * Stands in for Microsoft's and Google's, by RFC 6749: a form, the app's secret, a scope for client credentials, and
 * a refresh token that works once. `infoUrl` tells Dovecot whose a token is.
 */
export async function startTokenEndpoint(email: string) {
  const state = { grants: [] as string[], refreshToken: "first-refresh-token", accessTokens: new Set<string>() };

  function grant(form: Record<string, string>): [number, object] {
    if (form.client_id !== OAUTH_APP.clientId || form.client_secret !== OAUTH_APP.clientSecret) {
      return [401, { error: "invalid_client", error_description: "Invalid client secret provided." }];
    }
    const isRefresh = form.grant_type === "refresh_token";
    if (isRefresh && form.refresh_token !== state.refreshToken) return [400, { error: "invalid_grant" }];
    if (!isRefresh && (form.grant_type !== "client_credentials" || form.scope !== APP_SCOPE)) {
      return [400, { error: "invalid_scope" }];
    }
    const token = randomUUID();
    state.grants.push(form.grant_type!);
    state.accessTokens.add(token);
    if (isRefresh) state.refreshToken = randomUUID();
    const renewed = isRefresh && { refresh_token: state.refreshToken };
    return [200, { token_type: "Bearer", access_token: token, expires_in: 3599, ...renewed }];
  }

  const server = createServer(async (request, response) => {
    const isForm = request.method === "POST" && request.headers["content-type"] === "application/x-www-form-urlencoded";
    const isKnown = state.accessTokens.has(request.url!.split("=")[1] ?? "");
    const [status, body] = isForm
      ? grant(Object.fromEntries(new URLSearchParams(await text(request))))
      : [isKnown ? 200 : 401, isKnown ? { email } : { error: "invalid_request" }];
    response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return Object.assign(state, {
    tokenUrl: `${origin}/token`,
    infoUrl: `${origin}/info?token=`,
    close: () => server.close().closeAllConnections(),
  });
}

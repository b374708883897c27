import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { type Page, test } from "@playwright/test";
import { ADMIN, type Instance, startInstance } from "@/scripts/instance/start-instance";

/** One production instance for the tests of this file. Its fields are there once a test runs. */
export function useFrontdesk(variables: Record<string, string> | (() => Promise<Record<string, string>>) = {}) {
  const app = {} as Instance;
  test.beforeAll(async () => {
    Object.assign(app, await startInstance(typeof variables === "function" ? await variables() : variables));
  });
  test.afterEach(({}, { status, expectedStatus }) => {
    if (status !== expectedStatus) console.log(app.output().slice(-4000));
  });
  test.afterAll(() => app.stop?.());
  return app;
}

/** Signs in without the form, for tests that are about something else. */
export async function signIn(page: Page, app: Instance, account = ADMIN) {
  const { csrfToken } = await (await page.request.get(`${app.url}/api/auth/csrf`)).json();
  await page.request.post(`${app.url}/api/auth/callback/credentials`, {
    form: { csrfToken, ...account },
    maxRedirects: 0,
  });
}

/** The owner's own site, on another origin, with the snippet on every page. */
export async function startHostSite(app: Instance, { head = "", body = "", headers = {}, allowed = true } = {}) {
  const html = `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">
    <title>Host site</title>${head}<main><h1>Host site</h1>${body}</main><script src="${app.url}/embed.js" async></script>`;
  const server = createServer((_request, response) => {
    response.writeHead(200, { "content-type": "text/html", ...headers }).end(html);
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  if (allowed) {
    const { allowedOrigins } = (await app.call<any>("GET", "/api/admin/settings")).body;
    await app.call("PATCH", "/api/admin/settings", { body: { allowedOrigins: [...allowedOrigins, url] } });
  }
  return { url, close: () => void server.close().closeAllConnections() };
}

import { once } from "node:events";
import { createServer, type IncomingMessage, type OutgoingHttpHeaders, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";

type PlannedResponse = { status?: number; headers?: OutgoingHttpHeaders; body?: string | Uint8Array };
export type Served = string | PlannedResponse | ((response: ServerResponse, request: IncomingMessage) => void);

/** A site on loopback. Change `pages` to change the site; "*" answers for all others. ORIGIN in a text is its address. */
export async function startSite(pages: Record<string, Served>) {
  const requests: string[] = [];
  const server = createServer((request, response) => {
    requests.push(request.url!);
    const [path] = decodeURI(request.url!).split("?");
    const page = pages[decodeURI(request.url!)] ?? pages[path!] ?? pages["*"] ?? { status: 404 };
    if (typeof page === "function") return page(response, request);
    const { status = 200, headers, body = "" } = typeof page === "string" ? ({ body: page } as PlannedResponse) : page;
    const type = path!.endsWith(".xml") ? "application/xml" : path!.endsWith(".txt") ? "text/plain" : "text/html";
    response.writeHead(status, { "content-type": type, ...headers });
    response.end(typeof body === "string" ? body.replaceAll("ORIGIN", url) : body);
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { url, pages, requests, close: () => void server.close().closeAllConnections() };
}

export function sitePage(title: string, content: string, head = "") {
  return `<!doctype html><html><head><meta charset="utf-8"><title>${title} | Harbour Bikes</title>${head}</head><body>
    <header><a href="/">Harbour Bikes</a><nav><a href="/">Home</a> <a href="/shop">Shop</a></nav></header>
    <main><h1>${title}</h1>${content.startsWith("<") ? content : `<p>${content}</p>`}</main>
    <footer><p>Phone: 020 7946 0123</p><p>© Harbour Bikes</p></footer></body></html>`;
}

export function sitemap(...paths: string[]) {
  const entries = paths.map((path) => `<url><loc>ORIGIN${path}</loc></url>`).join("");
  return `<?xml version="1.0"?><urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">${entries}</urlset>`;
}

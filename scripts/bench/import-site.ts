import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { marked } from "marked";
import type { BenchArticle } from "./corpus";

const SIDEBAR_LINKS = 60;

/** A help site on loopback: a sitemap, and each article inside the navigation, banner and footer of a usual theme. */
export async function serveSite(articles: BenchArticle[]): Promise<{ url: string; close(): void }> {
  const files = new Map<string, string>();
  const server = createServer(({ url = "" }, response) => {
    const type = url.endsWith(".xml") ? "application/xml" : "text/html; charset=utf-8";
    response.writeHead(files.has(url) ? 200 : 404, { "content-type": type }).end(files.get(url));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const sidebar = articles
    .slice(0, SIDEBAR_LINKS)
    .map(({ slug, title }) => `<li class="nav-item"><a href="/${slug}">${marked.parseInline(title)}</a></li>`)
    .join("");
  for (const article of articles) files.set(`/${article.slug}`, pageOf(article, sidebar));
  const listed = articles.map(({ slug }) => `<url><loc>${origin}/${slug}</loc></url>`).join("");
  files.set("/sitemap.xml", `<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">${listed}</urlset>`);
  return { url: `${origin}/sitemap.xml`, close: () => server.close().closeAllConnections() };
}

function pageOf({ title, body }: BenchArticle, sidebar: string): string {
  const heading = marked.parseInline(title);
  return `<!doctype html><html><head><title>${heading} | Help</title><script src="/app.js"></script></head><body>
    <header><a href="/">Help</a><form><input name="q"></form></header><nav><ul>${sidebar}</ul></nav>
    <main><article><h1>${heading}</h1>${marked.parse(body)}</article></main>
    <div class="cookie-banner">We use cookies. <button>Accept</button></div>
    <footer><p>Phone: 020 7946 0000</p><a href="/privacy">Privacy</a></footer></body></html>`;
}

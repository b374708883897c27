import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { type DescribedRoute, openApiDocument } from "@/lib/http/openapi";
import type { RouteHandler } from "@/lib/http/route";

const routes: DescribedRoute[] = [];
for (const file of readdirSync("app/api", { recursive: true, encoding: "utf8" }).sort()) {
  // The catch-all routes are next-auth's and the 404.
  if (path.basename(file) !== "route.ts" || file.includes("[...")) continue;
  const handlers = (await import(pathToFileURL(path.resolve("app/api", file)).href)) as Record<
    string,
    Partial<RouteHandler>
  >;
  for (const [method, { spec }] of Object.entries(handlers)) {
    if (spec) routes.push({ method, path: `/api/${path.dirname(file).split(path.sep).join("/")}`, spec });
  }
}

const { version } = JSON.parse(readFileSync("package.json", "utf8")) as { version: string };
writeFileSync("public/openapi.json", JSON.stringify(openApiDocument(routes, version)));

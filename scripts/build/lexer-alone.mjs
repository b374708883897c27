import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** @type {{ sources: string[], sourcesContent: string[] }} */
const published = JSON.parse(readFileSync(`${fileURLToPath(import.meta.resolve("marked"))}.map`, "utf8"));

/**
 * The widget uses only marked's lexer, but marked ships as one file that sets up its HTML renderer as it loads, so no
 * bundler can leave that out. This builds the lexer from the sources in marked's own source map.
 * @type {import("esbuild").Plugin}
 */
export const lexerAlone = {
  name: "lexer-alone",
  setup(build) {
    const namespace = "marked";
    build.onResolve({ filter: /^marked$/ }, () => ({ namespace, path: "entry" }));
    build.onResolve({ filter: /^\.\//, namespace }, ({ path }) => ({ namespace, path: path.slice(1) }));
    build.onLoad({ filter: /./, namespace }, ({ path }) => ({
      loader: "ts",
      contents:
        path === "entry"
          ? 'export { _Lexer as Lexer } from "./Lexer.ts";'
          : published.sourcesContent[published.sources.findIndex((source) => source.endsWith(path))],
    }));
  },
};

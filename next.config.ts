import type { NextConfig } from "next";

// The build emits this as next.config.mjs, which is the one that Next.js reads and the package ships.
const config: NextConfig = {
  poweredByHeader: false,
  // `npm run typecheck` does this; a user's first `npm start` should not wait for it.
  typescript: { ignoreBuildErrors: true },
  // Loading each route on its first request shortens the start and saves memory.
  experimental: { preloadEntriesOnStart: false, webpackBuildWorker: true, parallelServerCompiles: true },
  // Nothing reads the traces, and following them through the packages is a quarter of the build.
  outputFileTracingExcludes: { "*": ["**/node_modules/**"], "**": ["**/node_modules/**"] },
  images: { unoptimized: true },
  rewrites: async () => [{ source: "/api/openapi.json", destination: "/openapi.json" }],
  // One copy of each for the launcher and the routes: they hold connections, dictionaries or WebAssembly.
  serverExternalPackages: [
    "@electric-sql/pglite",
    "@prisma/client",
    "@prisma/adapter-pg",
    "pglite-prisma-adapter",
    "pg",
    "pg-boss",
    "pino",
    "rate-limiter-flexible",
    "nodemailer",
    "imapflow",
    "mailparser",
    "undici",
    "opencc-js",
    "chrono-node",
    "eld",
    "ai",
    "@ai-sdk/anthropic",
    "@ai-sdk/openai",
    "@ai-sdk/openai-compatible",
  ],
};

export default config;

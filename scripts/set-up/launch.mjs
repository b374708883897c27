// One process from start to end, so that a signal sent to `npm start` reaches the server.
await import("./ensure.mjs");
await import(new URL("../../dist/cli.mjs", import.meta.url).href);

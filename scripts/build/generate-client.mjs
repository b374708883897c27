import { runNode } from "../set-up/run.mjs";

// Generating needs no schema engine, but downloads one unless this names a file that exists.
runNode("node_modules/prisma/build/index.js", ["generate", "--no-hints"], {
  PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
  CHECKPOINT_DISABLE: "1",
});

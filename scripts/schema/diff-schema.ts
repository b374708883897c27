import { readdirSync, readFileSync } from "node:fs";
import { PGlite } from "@electric-sql/pglite";
import { bindMigrationAwareSqlAdapterFactory } from "@prisma/driver-adapter-utils";
import type { SchemaEngine } from "@prisma/schema-engine-wasm";
import * as bindings from "@prisma/schema-engine-wasm/schema_engine_bg";
import { PrismaPGlite } from "pglite-prisma-adapter";
import { readMigrations } from "@/lib/db/migrate";

type Bindings = { __wbg_set_wasm(exports: WebAssembly.Exports): void; SchemaEngine: typeof SchemaEngine };

/** The SQL that takes the migrations' result to the schema, or null when they agree. It gives no data-loss warnings. */
export async function diffSchema(): Promise<string | null> {
  const pglite = await PGlite.create();
  for (const { script } of readMigrations()) await pglite.exec(script);
  const files = readdirSync("prisma/schema").map((name) => ({
    path: name,
    content: readFileSync(`prisma/schema/${name}`, "utf8"),
  }));
  const engine = await loadEngine().new(
    { datamodels: files.map(({ path, content }) => [path, content]) },
    () => {},
    bindMigrationAwareSqlAdapterFactory(new PrismaPGlite(pglite)),
  );
  const { exitCode, stdout } = await engine.diff({
    from: { tag: "schemaDatasource", files, configDir: "prisma" },
    to: { tag: "schemaDatamodel", files },
    script: true,
    exitCode: true,
    filters: { externalTables: [], externalEnums: [] },
  });
  if (!pglite.closed) await pglite.close();
  return exitCode === 0 ? null : stdout;
}

/** The WebAssembly engine, since the native one is a download that firewalls block. */
function loadEngine(): typeof SchemaEngine {
  const binary = readFileSync("node_modules/@prisma/schema-engine-wasm/schema_engine_bg.wasm");
  const instance = new WebAssembly.Instance(new WebAssembly.Module(binary), {
    "./schema_engine_bg.js": bindings as unknown as WebAssembly.ModuleImports,
  });
  const engine = bindings as unknown as Bindings;
  engine.__wbg_set_wasm(instance.exports);
  (instance.exports.__wbindgen_start as (() => void) | undefined)?.();
  return engine.SchemaEngine;
}

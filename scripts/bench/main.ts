import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import path from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { program } from "commander";
import { connectEmbedded } from "@/lib/db/connect-embedded";
import { connectServer } from "@/lib/db/connect-server";
import { migrate } from "@/lib/db/migrate";
import { createServerDatabase } from "@/scripts/instance/server-database";
import { freePort, type Instance, startInstance } from "@/scripts/instance/start-instance";
import { consoleReads } from "./console-reads";
import { readCorpus } from "./corpus";
import { crowd } from "./crowd";
import type { Bench, Figure } from "./figure";
import { imports } from "./import-speed";
import { meaning } from "./meaning";
import { memory } from "./memory";
import { messageCost } from "./message-cost";
import { librarySize, throughput } from "./turn-speed";

const BENCHMARKS = { throughput, librarySize, messageCost, consoleReads, crowd, memory, imports, meaning };

program
  .name("npm run bench --")
  .argument("[suites]", "a folder of evaluation suites, for real articles and questions", "../shared/data/suites")
  .option("--only <names...>", `some of: ${Object.keys(BENCHMARKS).join(", ")}`)
  .option("--database <kind>", "embedded or server; both by default")
  .parse();
const options = program.opts<{ only?: string[]; database?: string }>();
const [suites] = program.processedArgs as [string];
if (!existsSync(suites)) program.error(`There is no folder ${suites}. Name a folder of suites.`);

if (!process.env.TEST_DATABASE_URL && options.database !== "embedded") {
  if (process.getuid?.() !== 0)
    program.error("Set TEST_DATABASE_URL to a scratch PostgreSQL server, or add --database embedded.");
  const again = [process.execPath, ...process.execArgv, ...process.argv.slice(1)];
  process.exit(spawnSync(".ci/with-postgresql", again, { stdio: "inherit" }).status ?? 1);
}

console.log(`${cpus().length} cores of ${cpus()[0]?.model}, Node.js ${process.version}\n`);
console.log("| Database | Measure | Measured | Target | Met |\n|---|---|---|---|---|");
for (const database of (["embedded", "server"] as const).filter((kind) => kind === (options.database ?? kind))) {
  for (const [name, benchmark] of Object.entries(BENCHMARKS)) {
    if (options.only && !options.only.includes(name)) continue;
    for (const figure of await run(benchmark, database)) {
      const verdict = figure.target === undefined ? "none | " : `${figure.target} | ${figure.met ? "yes" : "NO"}`;
      console.log(
        `| ${database === "server" ? "PostgreSQL" : "Embedded"} | ${figure.measure} | ${figure.measured} | ${verdict} |`,
      );
      if (figure.target !== undefined && !figure.met) process.exitCode = 1;
    }
  }
}
process.exit();

async function run(benchmark: (bench: Bench) => Promise<Figure[]>, database: Bench["database"]): Promise<Figure[]> {
  const started: Instance[] = [];
  const start: Bench["start"] = async (fill, variables) => {
    const DATA_DIR = mkdtempSync(path.join(tmpdir(), "frontdesk-"));
    const DATABASE_URL = database === "server" ? await createServerDatabase() : "";
    const connection = DATABASE_URL
      ? connectServer(DATABASE_URL)
      : connectEmbedded(await PGlite.create(path.join(DATA_DIR, "database")));
    await migrate(connection);
    await fill(connection);
    await connection.query("VACUUM ANALYZE");
    await connection.close();
    const app = await startInstance({ DATA_DIR, DATABASE_URL, SAMPLE_SITE: "off", ...variables });
    started.push(app);
    return app;
  };
  const startBeside: Bench["startBeside"] = async ({ variables }) => {
    const app = await startInstance({ ...variables, PORT: String(await freePort()) });
    started.push(app);
    return app;
  };
  try {
    return await benchmark({ corpus: readCorpus(suites), database, start, startBeside });
  } finally {
    for (const app of started) await app.stop();
  }
}

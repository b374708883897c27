import { mendSummaries } from "@/lib/articles/mend-summaries";
import { seedSampleSite } from "@/lib/articles/seed-sample-site";
import { secretIsUnchanged } from "@/lib/auth/check-secret";
import { environment, publicUrl } from "@/lib/config/environment";
import { StartupError } from "@/lib/config/startup-error";
import { lockDataFolder } from "@/lib/db/lock-data-folder";
import { migrate } from "@/lib/db/migrate";
import { openDatabase } from "@/lib/db/open-database";
import { unusableProxyVariables } from "@/lib/http/proxy-for";
import { startJobs } from "@/lib/jobs/boss";
import { openLibrary } from "@/lib/search/open-library";
import { prepareFirstAdmin } from "@/lib/team/prepare-first-admin";
import { listen } from "./http-server";
import { serveCommands } from "./live-commands";
import { loadPages } from "./load-pages";
import { searchWorkers, startModelsAloud } from "./search-workers";
import { WORKERS } from "./workers";

const SECRET_CHANGED =
  "This database was last started with another AUTH_SECRET. Give every instance the same one, or enter the stored keys again.";

export async function start(dev: boolean): Promise<void> {
  const { DATABASE_URL, DATA_DIR } = environment();
  const lock = DATABASE_URL ? undefined : await lockDataFolder(DATA_DIR);
  if (lock === null) throw new StartupError(`Another Frontdesk is using the data folder ${DATA_DIR}.`);
  const server = await listen();

  const database = await openDatabase();
  await migrate(database);
  if (lock) serveCommands(lock);
  if (!(await secretIsUnchanged())) console.error(`frontdesk: ${SECRET_CHANGED}`);
  for (const name of unusableProxyVariables())
    console.error(`frontdesk: ${name} is ignored, as it names no HTTP proxy.`);
  await seedSampleSite();
  await mendSummaries();
  const setUpLink = await prepareFirstAdmin();
  const stopJobs = await startJobs([...WORKERS, ...searchWorkers()]);
  await openLibrary();
  server.serve(await loadPages(dev));
  startModelsAloud();

  console.log(`\nFrontdesk is running.\n  Site:    ${publicUrl("/")}`);
  console.log(setUpLink ? `  Set-up:  ${setUpLink}  (works once)\n` : `  Console: ${publicUrl("/admin")}\n`);

  let stopping: Promise<void> | undefined;
  async function stop(): Promise<void> {
    await server.drain();
    await stopJobs();
    await database.close();
    process.exit(0);
  }
  for (const signal of ["SIGTERM", "SIGINT"]) process.on(signal, () => void (stopping ??= stop()));
}

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { PGlite } from "@electric-sql/pglite";

/** Creating a database takes seconds, so each test file starts from a copy of one empty one. */
export default async function setUp() {
  if (process.env.TEST_DATABASE_URL || process.env.TEST_DATABASE_IMAGE) return;
  const folder = mkdtempSync(path.join(tmpdir(), "frontdesk-tests-"));
  const pglite = await PGlite.create();
  process.env.TEST_DATABASE_IMAGE = path.join(folder, "empty.tar");
  writeFileSync(process.env.TEST_DATABASE_IMAGE, Buffer.from(await (await pglite.dumpDataDir("none")).arrayBuffer()));
  await pglite.close();
  return () => rmSync(folder, { recursive: true });
}

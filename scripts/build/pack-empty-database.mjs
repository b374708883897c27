// Creating a database takes seconds, and memory that the process never gives back, so the build ships an empty one.
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { zipSync } from "fflate";

const folder = mkdtempSync(path.join(tmpdir(), "frontdesk-"));
await (await PGlite.create(folder)).close();

const entries = readdirSync(folder, { recursive: true, encoding: "utf8" }).map((entry) => {
  const [name, location] = [entry.replaceAll(path.sep, "/"), path.join(folder, entry)];
  return statSync(location).isDirectory() ? [`${name}/`, new Uint8Array()] : [name, readFileSync(location)];
});
writeFileSync("dist/empty-database.zip", zipSync(Object.fromEntries(entries), { level: 3 }));
rmSync(folder, { recursive: true });

import { mkdirSync, writeFileSync } from "node:fs";
import { diffSchema } from "./diff-schema";

const name = process.argv[2];
if (!name || !/^\w+$/.test(name)) {
  console.error("Usage: npm run db:migration -- name_in_snake_case");
  process.exit(1);
}

const script = await diffSchema();
if (script) {
  const folder = `prisma/migrations/${new Date().toISOString().replace(/\D/g, "").slice(0, 14)}_${name}`;
  mkdirSync(folder);
  writeFileSync(`${folder}/migration.sql`, script);
  console.log(`Wrote ${folder}/migration.sql. Read it: nothing here warns of lost data.`);
} else {
  console.log("The migrations already match the schema.");
}

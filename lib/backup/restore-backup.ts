import { seal, SEALED_VALUE, unseal } from "@/lib/auth/seal";
import { StartupError } from "@/lib/config/startup-error";
import { type Column, describeTables, dropEverything, quoteName, withoutKeysOrTriggers } from "@/lib/db/catalogue";
import type { Connection, Sql } from "@/lib/db/connection";
import { appliedMigrations, migrate, type Migration, readMigrations } from "@/lib/db/migrate";
import { readHeader, readRows, type RowBatch } from "./read-backup";

/**
 * Builds the schema as it was when the backup was made, fills it in one transaction, then upgrades it as any
 * database of that age would be. Returns the number of rows.
 */
export async function restoreBackup(
  connection: Connection,
  file: string,
  replace: boolean,
  known: Migration[] = readMigrations(),
): Promise<number> {
  const header = await readHeader(file);
  const unknown = header.migrations.find((name) => !known.some((migration) => migration.name === name));
  if (unknown) throw new StartupError(`${file} is newer than this program (it has ${unknown}). Upgrade Frontdesk.`);

  const rows = await connection.transaction(async (sql) => {
    await clearDatabase(sql, known, replace);
    const ofItsTime = known.filter((migration) => header.migrations.includes(migration.name));
    await migrate({ transaction: (work) => work(sql) }, ofItsTime);
    return withoutKeysOrTriggers(sql, () => loadRows(sql, file, header.secret));
  });
  await migrate(connection, known);
  await connection.query("ANALYZE");
  return rows;
}

async function clearDatabase(sql: Sql, known: Migration[], replace: boolean): Promise<void> {
  const tables = await describeTables(sql);
  if (tables.size === 0) return;
  if (!tables.has("_prisma_migrations") || (await appliedMigrations(sql))[0] !== known[0]?.name) {
    throw new StartupError("This database holds another program's tables. Restore into one of Frontdesk's own.");
  }
  const { rows } = await sql.query(
    `SELECT 1 FROM "Booking" UNION ALL SELECT 1 FROM "Lead" UNION ALL SELECT 1 FROM "Conversation"
     UNION ALL SELECT 1 FROM "Article" WHERE origin <> 'sample' LIMIT 1`,
  );
  if (rows.length > 0 && !replace)
    throw new StartupError("This database already holds data. Add --replace to discard it.");
  await dropEverything(sql);
}

async function loadRows(sql: Sql, file: string, oldSecret: string): Promise<number> {
  const tables = await describeTables(sql);
  let rows = 0;
  for await (const batch of readRows(file)) {
    await sql.query(insertStatement(batch, tables.get(batch.table) ?? []), [
      resealed(`[${batch.lines.join(",")}]`, oldSecret),
    ]);
    rows += batch.lines.length;
  }
  for (const [table, columns] of tables) {
    for (const { name, sequence } of columns.filter((column) => column.sequence)) {
      await sql.query(`SELECT setval($1, max(${quoteName(name)})) FROM ${quoteName(table)}`, [sequence]);
    }
  }
  return rows;
}

function insertStatement({ table, columns }: RowBatch, schema: Column[]): string {
  const cells = columns.map((name, index) => {
    const type = schema.find((column) => column.name === name)?.type;
    if (!type) throw new StartupError(`The backup has a column that its own schema lacks: ${table}.${name}.`);
    return `(cells ->> ${index})::${type}`;
  });
  return `INSERT INTO ${quoteName(table)} (${columns.map(quoteName).join(", ")})
          SELECT ${cells.join(", ")} FROM jsonb_array_elements($1::text::jsonb) AS cells`;
}

function resealed(rows: string, oldSecret: string): string {
  return rows.replace(SEALED_VALUE, (sealed) => {
    const plain = unseal(sealed, oldSecret);
    return plain === null ? sealed : seal(plain);
  });
}

import { z } from "zod";
import type { Sql } from "./connection";
import { queryRows } from "./query-rows";

const columnRow = z.object({ table: z.string(), name: z.string(), type: z.string(), sequence: z.string().nullable() });
const foreignKeyRow = z.object({ table: z.string(), name: z.string(), definition: z.string() });

export type Column = Omit<z.output<typeof columnRow>, "table">;

export function quoteName(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}

/** Each table of the current schema, with its columns. */
export async function describeTables(sql: Sql): Promise<Map<string, Column[]>> {
  const rows = await queryRows(sql, columnRow)`
    SELECT c.relname AS "table", a.attname AS name, format_type(a.atttypid, a.atttypmod) AS type,
      pg_get_serial_sequence(c.oid::regclass::text, a.attname) AS sequence
    FROM pg_class c JOIN pg_attribute a ON a.attrelid = c.oid
    WHERE c.relkind = 'r' AND c.relnamespace = current_schema()::regnamespace
      AND a.attnum > 0 AND NOT a.attisdropped AND a.attgenerated = ''
    ORDER BY c.relname, a.attnum`;
  const tables = new Map<string, Column[]>();
  for (const { table, ...column } of rows) tables.set(table, [...(tables.get(table) ?? []), column]);
  return tables;
}

/** Lets rows go in in any order, unchanged. The foreign keys are checked when they are put back. */
export async function withoutKeysOrTriggers<Result>(sql: Sql, load: () => Promise<Result>): Promise<Result> {
  const tables = [...(await describeTables(sql)).keys()].map(quoteName);
  const keys = await queryRows(sql, foreignKeyRow)`
    SELECT conrelid::regclass::text AS "table", quote_ident(conname) AS name, pg_get_constraintdef(oid) AS definition
    FROM pg_constraint WHERE contype = 'f' AND connamespace = current_schema()::regnamespace`;
  for (const { table, name } of keys) await sql.query(`ALTER TABLE ${table} DROP CONSTRAINT ${name}`);
  for (const table of tables) await sql.query(`ALTER TABLE ${table} DISABLE TRIGGER USER`);
  const result = await load();
  for (const table of tables) await sql.query(`ALTER TABLE ${table} ENABLE TRIGGER USER`);
  for (const { table, name, definition } of keys)
    await sql.query(`ALTER TABLE ${table} ADD CONSTRAINT ${name} ${definition}`);
  return result;
}

/** Everything that migrations and the job queue have made. An extension's own objects stay. */
export async function dropEverything(sql: Sql): Promise<void> {
  const rows = await queryRows(sql, z.object({ object: z.string() }))`
    SELECT object FROM (
      SELECT oid, 'TABLE IF EXISTS ' || oid::regclass AS object, relnamespace AS namespace FROM pg_class WHERE relkind = 'r'
      UNION ALL SELECT oid, 'TYPE IF EXISTS ' || oid::regtype, typnamespace FROM pg_type WHERE typtype = 'e'
      UNION ALL SELECT oid, 'FUNCTION IF EXISTS ' || oid::regprocedure, pronamespace FROM pg_proc WHERE prokind = 'f'
    ) objects
    WHERE namespace = current_schema()::regnamespace AND oid NOT IN (SELECT objid FROM pg_depend WHERE deptype = 'e')`;
  for (const { object } of [...rows, { object: "SCHEMA IF EXISTS pgboss" }]) await sql.query(`DROP ${object} CASCADE`);
}

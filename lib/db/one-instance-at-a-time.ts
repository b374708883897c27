import { connection } from "./database";

/** For set-up that instances starting together would trip over. The embedded database has only one instance. */
export function oneInstanceAtATime<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
  if (connection().kind === "embedded") return work();
  return connection().transaction(async (sql) => {
    await sql.query("SELECT pg_advisory_xact_lock(hashtext($1))", [name]);
    return work();
  });
}

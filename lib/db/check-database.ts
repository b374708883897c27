import "server-only";
import { randomBytes } from "node:crypto";
import { sharedInstance } from "@/lib/config/shared-instance";
import { connection } from "./database";

const state = sharedInstance<{ trial?: Promise<boolean>; failed?: boolean }>("database-check", () => ({}));

/** One query: a read as a rule, but a write for as long as writes are known to fail. */
export async function checkDatabase(): Promise<boolean> {
  return state.failed ? canStore() : succeeds("SELECT 1");
}

/** A server that is full or read-only still answers reads, and a small write may fit in a page that it already has. */
export function canStore(): Promise<boolean> {
  const table = `room_${randomBytes(8).toString("hex")}`;
  state.trial ??= succeeds(`CREATE TABLE ${table} AS SELECT generate_series(1, 2000); DROP TABLE ${table}`).then(
    (didStore) => {
      Object.assign(state, { trial: undefined, failed: !didStore });
      return didStore;
    },
  );
  return state.trial;
}

function succeeds(statements: string): Promise<boolean> {
  return connection()
    .query(statements)
    .then(
      () => true,
      () => false,
    );
}

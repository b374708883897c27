import { z } from "zod";

/** Admins edit articles, settings and access. Owners work the queue and read timelines. */
export const role = z.enum(["admin", "owner"]);
export type Role = z.output<typeof role>;

/** Whoever is calling an admin route. An API token has no user. */
export type Staff = { userId: string | null; name: string; role: Role };

import { PGlite } from "@electric-sql/pglite";
import { takeTurn } from "@/lib/assistant/take-turn";
import type { Reply } from "@/lib/contracts/chat";
import { connectEmbedded } from "@/lib/db/connect-embedded";
import { connection, db, setConnection } from "@/lib/db/database";
import { migrate } from "@/lib/db/migrate";
import { newId } from "@/lib/db/new-id";

/** A database in memory, so that real turns run in this process and the models' results can be kept between runs. */
export async function withScratchDatabase<Result>(work: () => Promise<Result>): Promise<Result> {
  setConnection(
    connectEmbedded(await PGlite.create({ startParams: [...PGlite.defaultStartParams, "-c", "timezone=UTC"] })),
  );
  await migrate(connection());
  return work().finally(() => connection().close());
}

/** A new visitor says each message in turn. Gives the last reply. */
export async function converse(turns: string[]): Promise<Reply> {
  const visitor = await db().visitor.create({ data: { tokenHash: newId() } });
  let conversationId: string | undefined;
  let reply: Reply | null = null;
  for (const message of turns) ({ conversationId, reply } = await takeTurn(visitor, { message, conversationId }));
  return reply!;
}

import { Socket } from "node:net";
import pg from "pg";
import { log } from "@/lib/config/log";

const TICK_MS = 1_000;
/** Counted in ticks, so that a stall of this process does not pass for one of the server's. */
const SILENT_TICKS = 6;
const PROBE_MS = 3_000;

/**
 * A pool that notices a frozen server or a dead network, which keep a connection open and say nothing. A timeout on
 * queries could not tell those from a long backup or a wait for a lock; a second connection that gets no answer can.
 * From then on every query fails at once, until the server answers again.
 */
export function watchedPool(config: pg.PoolConfig): pg.Pool {
  const sockets = new Set<Socket>();
  let silentTicks = 0;
  let probing: Promise<void> | undefined;
  const isLost = (): boolean => silentTicks >= SILENT_TICKS;

  function openSocket(): Socket {
    const socket = new Socket().once("close", () => sockets.delete(socket));
    sockets.add(socket);
    if (isLost()) setImmediate(cutOff, socket);
    return socket;
  }

  function heard(): void {
    if (isLost()) log().warn("the database answers again");
    silentTicks = 0;
  }

  function tick(): void {
    if (pool.ending) return clearInterval(timer);
    if (!isLost() && pool.idleCount === pool.totalCount) return heard();
    if (++silentTicks === SILENT_TICKS) {
      log().error("the database does not answer: requests get a 503 until it does");
      sockets.forEach(cutOff);
    }
    if (silentTicks > 1) {
      probing ??= answers(config).then((didAnswer) => {
        if (didAnswer) heard();
        probing = undefined;
      });
    }
  }

  const pool = new pg.Pool({ ...config, stream: openSocket });
  pool.on("release", (error) => {
    if (!error && !isLost()) heard();
  });
  const timer = setInterval(tick, TICK_MS).unref();
  return pool;
}

function cutOff(socket: Socket): void {
  socket.destroy(new Error("The database does not answer."));
}

/** A refusal by the server, such as for too many connections, is an answer too. */
async function answers(config: pg.ClientConfig): Promise<boolean> {
  const client = new pg.Client({ ...config, connectionTimeoutMillis: PROBE_MS, query_timeout: PROBE_MS });
  try {
    await client.on("error", () => {}).connect();
    await client.query("SELECT 1");
    return true;
  } catch (error) {
    return error instanceof pg.DatabaseError;
  } finally {
    void client.end();
  }
}

import { parse, type PGlite, protocol } from "@electric-sql/pglite";
import type { Connection, Plain } from "./connection";

const { serialize } = protocol;

/** A plan made for a small table must not outlive it, and nothing else here notices that a table has grown. */
const USES_OF_A_PLAN = 500;

/** PGlite's own `query` parses and plans every time, in six calls into WebAssembly. This is one call. */
export function preparedOn(pglite: PGlite): Connection["prepared"] {
  const statements = new Map<string, { name: string; usesLeft: number }>();

  async function run<Row>(text: string, values: Plain[]): Promise<Row[]> {
    const statement = statements.get(text) ?? { name: `often${statements.size}`, usesLeft: 0 };
    statements.set(text, statement);
    const { name } = statement;
    if (statement.usesLeft === 0) {
      await send([serialize.close({ type: "S", name }), serialize.parse({ name, text })]);
      statement.usesLeft = USES_OF_A_PLAN;
    }
    statement.usesLeft--;
    const bind = serialize.bind({ statement: name, values: values.map((value) => value?.toString() ?? null) });
    const messages = await send([bind, serialize.describe({ type: "P" }), serialize.execute({})]);
    return (parse.parseResults(messages, pglite.parsers)[0]?.rows ?? []) as Row[];
  }

  function send(messages: Uint8Array[]): ReturnType<PGlite["execProtocolStream"]> {
    return pglite.execProtocolStream(Buffer.concat([...messages, serialize.sync()]));
  }

  // The locks that `query` takes: without the first, this would run inside someone else's transaction.
  return (text, values) => pglite._runExclusiveTransaction(() => pglite.runExclusive(() => run(text, values)));
}

import { parse, type PGlite, protocol } from "@electric-sql/pglite";
import { type Connection, type Plain, USES_OF_PLANS } from "./connection";

const { serialize } = protocol;

/** PGlite's own `query` parses and plans every time, in six calls into WebAssembly. This is one call. */
export function preparedOn(pglite: PGlite): Connection["prepared"] {
  const names = new Map<string, string>();
  let uses = 0;

  async function run<Row>(text: string, values: Plain[]): Promise<Row[]> {
    if (++uses % USES_OF_PLANS === 0) await pglite.execProtocolStream(serialize.query("DISCARD PLANS"));
    const name = names.get(text) ?? `often${names.size}`;
    if (!names.has(text)) await send([serialize.parse({ name, text })]);
    names.set(text, name);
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

import { appendFileSync, existsSync, readFileSync, truncateSync } from "node:fs";
import { z } from "zod";
import { reply } from "@/lib/contracts/chat";
import { trace } from "@/lib/contracts/trace";
import { readLines } from "./suite";

/** Every reply of one case's conversation. Traces are fetched only when a model reads. */
const outcome = z.object({
  reader: z.string(),
  suite: z.string(),
  id: z.string(),
  turns: z.array(z.object({ message: z.string(), reply, trace: trace.optional() })),
});
export type Outcome = z.output<typeof outcome>;

/** The outcomes so far. With a file, they outlast an interrupted run. */
export class Outcomes {
  private readonly known = new Map<string, Outcome>();

  constructor(private readonly file?: string) {
    if (!file || !existsSync(file)) return;
    const bytes = readFileSync(file);
    const whole = bytes.lastIndexOf("\n") + 1;
    // A run that was killed may have left half a line.
    if (bytes.subarray(whole).toString().startsWith('{"reader"')) truncateSync(file, whole);
    for (const kept of readLines(file, outcome)) this.known.set(keyOf(kept), kept);
  }

  get(key: Omit<Outcome, "turns">): Outcome | undefined {
    return this.known.get(keyOf(key));
  }

  add(added: Outcome): void {
    this.known.set(keyOf(added), added);
    if (this.file) appendFileSync(this.file, `${JSON.stringify(added)}\n`);
  }
}

function keyOf({ reader, suite, id }: Omit<Outcome, "turns">): string {
  return JSON.stringify([reader, suite, id]);
}

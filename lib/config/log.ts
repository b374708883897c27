import pino, { type Logger } from "pino";
import { environment } from "./environment";
import { sharedInstance } from "./shared-instance";

/** Log ids and counts only: never a contact, a visitor's words or a key. */
export function log(): Logger {
  return sharedInstance("log", () =>
    pino(
      { level: environment().LOG_LEVEL, timestamp: pino.stdTimeFunctions.isoTime, serializers: { err: withoutData } },
      // A log on a full disk loses lines, and must not end the process.
      pino.destination({ maxLength: 2 ** 20 }).on("error", () => {}),
    ),
  );
}

/** Database and provider errors quote the values that they were given, so the message stays out. */
function withoutData(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error };
  const frames = error.stack?.split("\n").filter((line) => /^\s+at .*:\d+:\d+\)?$/.test(line));
  return {
    type: error.name,
    code: "code" in error ? error.code : undefined,
    message: environment().LOG_LEVEL === "debug" ? error.message : undefined,
    stack: frames?.map((frame) => frame.trim()),
  };
}

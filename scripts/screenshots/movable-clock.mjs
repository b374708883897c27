// Loaded into the pictured instance, so that a month's history can be made through the API in seconds.
// Each line on stdin is the new time. The embedded database reads the same clock.
import { createInterface } from "node:readline";
import { isMainThread } from "node:worker_threads";

const realNow = Date.now;
let offset = 0;

Date.now = () => realNow() + offset;
globalThis.Date = new Proxy(Date, {
  construct: (target, values, kind) => Reflect.construct(target, values.length > 0 ? values : [Date.now()], kind),
});

createInterface(process.stdin).on("line", (time) => {
  offset = Number(time) - realNow();
  console.log("The clock is set.");
});
// The local models run in a child process, which has no stdin.
if (isMainThread && !process.send) process.stdin.unref();

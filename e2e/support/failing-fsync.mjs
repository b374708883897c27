// Preloaded into an instance. Directories cannot be synced, as on Windows, and no file can once FSYNC_FAILS_IF exists.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";

const { fsyncSync } = fs;
fs.fsyncSync = (descriptor) => {
  if (fs.fstatSync(descriptor).isDirectory()) throw Object.assign(new Error("EPERM"), { code: "EPERM" });
  if (fs.existsSync(process.env.FSYNC_FAILS_IF ?? "")) throw Object.assign(new Error("EIO"), { code: "EIO" });
  fsyncSync(descriptor);
};
syncBuiltinESMExports();

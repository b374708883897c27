// Writes a file that nothing runs. With it `tsc` fails where a spec has no handler in the folder that its name gives.
import { mkdirSync, writeFileSync } from "node:fs";
import { ROUTES } from "@/lib/contracts/routes/routes";
import { splitRouteName } from "@/lib/contracts/routes/split-route-name";

const checks = Object.keys(ROUTES).map((name) => {
  const { method, path } = splitRouteName(name);
  return `(await import("@/app${path}/route")).${method}.route satisfies "${name}";`;
});

mkdirSync("scripts/generated", { recursive: true });
writeFileSync(
  "scripts/generated/served-routes.ts",
  ["// After removing a route from lib/contracts/routes, build again.", ...checks, "export {};\n"].join("\n"),
);

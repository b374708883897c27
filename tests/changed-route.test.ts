import { readFileSync } from "node:fs";
import path from "node:path";
import ts from "typescript";
import { afterAll, expect, test } from "vitest";

const SPECS = "lib/contracts/routes/leads.ts";
const SCHEMAS = "lib/contracts/leads.ts";
const HANDLER = "app/api/admin/leads/[id]/route.ts";
const RESOURCE = "lib/client/resources/leads.ts";
const ROW = "components/console/leads/lead-row.tsx";
const LIST = "components/console/leads/lead-list.tsx";
const SERVED = "scripts/generated/served-routes.ts";
const WIDGET = "components/widget/chat/submit-forms.ts";
const CHECKED = [HANDLER, RESOURCE, ROW, LIST, SERVED, WIDGET];

// The project's own compiler settings, over the real files with one of them changed in memory.
const { options } = ts.parseJsonConfigFileContent(
  ts.readConfigFile("tsconfig.json", ts.sys.readFile).config,
  ts.sys,
  process.cwd(),
);
let changed: { file: string; text: string } | undefined;
const textOf = (file: string) => (path.resolve(file) === changed?.file ? changed.text : ts.sys.readFile(file));
const compiler = ts.createLanguageService({
  ...ts.sys,
  useCaseSensitiveFileNames: () => ts.sys.useCaseSensitiveFileNames,
  getCompilationSettings: () => options,
  getDefaultLibFileName: ts.getDefaultLibFilePath,
  getScriptFileNames: () => CHECKED.map((file) => path.resolve(file)),
  getScriptVersion: (file) => (path.resolve(file) === changed?.file ? changed.text : ""),
  getScriptSnapshot: (file) => ts.ScriptSnapshot.fromString(textOf(file) ?? ""),
});
afterAll(() => compiler.dispose());

const fails = (file: string) => compiler.getSemanticDiagnostics(path.resolve(file)).length > 0;

test("as they stand, the files compile", () => {
  changed = undefined;
  expect(CHECKED.filter(fails)).toEqual([]);
});

test.each([
  ["another method", SPECS, '"PATCH /api/admin/leads/[id]"', '"PUT /api/admin/leads/[id]"', RESOURCE],
  ["another path", SPECS, '"GET /api/admin/leads"', '"GET /api/admin/messages-left"', RESOURCE],
  ["a spec removed", SPECS, /"PATCH [^]*?\},/, "", RESOURCE],
  ["a handler removed", HANDLER, "export const PATCH", "const PATCH", SERVED],
  ["a field of the body renamed", SCHEMAS, "{ handled: z.boolean() }", "{ done: z.boolean() }", ROW],
  ["an optional query parameter renamed", SCHEMAS, "search: text(", "words: text(", LIST],
  ["a value of a query parameter removed", SCHEMAS, '["open", "handled"]', '["open"]', LIST],
  ["another response", SPECS, "pageOf(lead)", "pageOf(leadPatch)", LIST],
  ["a key that is now required", SPECS, "body: leadPatch,", "body: leadPatch, idempotent: true,", ROW],
  ["another path for the widget", "lib/contracts/routes/visitors.ts", "[id]/renewal", "[id]/extension", WIDGET],
])("%s fails the compiler", (_change, file, before, after, failing) => {
  changed = { file: path.resolve(file), text: readFileSync(file, "utf8").replace(before, after) };
  expect(fails(failing)).toBe(true);
});

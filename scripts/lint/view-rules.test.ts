import { ESLint } from "eslint";
import { expect, test } from "vitest";

const eslint = new ESLint({ ruleFilter: ({ ruleId }) => ruleId.includes("no-restricted-") });

async function complaints(filePath: string, code: string): Promise<string> {
  const [result] = await eslint.lintText(code, { filePath });
  return result!.messages.map(({ message }) => message).join("\n");
}

test.each([
  ['const link = <a href="/api/admin/article-export" />;', "lib/client/resources"],
  ["const path = `/api/admin/leads/${id}`;", "lib/client/resources"],
  ["const path = `${origin}/api/chat`;", "lib/client/resources"],
  ["fetch(path);", "lib/client/resources"],
  ["window.fetch(path);", "lib/client/resources"],
  ['import { fetchJson } from "@/lib/client/fetch-json";', "lib/client/resources"],
  ['import { callRoute } from "@/lib/client/caller";', "lib/client/resources"],
  ['import { useMutation } from "@tanstack/react-query";', "useAction"],
  ["const lead = (await markLead(call)) as Lead;", "from its route"],
  ["const leads = useLeads() as List<Lead>;", "from its route"],
  ["const lead = query.data as Lead;", "from its route"],
  ["const leads = query.data?.items as Lead[];", "from its route"],
])("a view may not hold %s", async (code, advice) => {
  for (const view of ["components/console/new.tsx", "components/widget/views/new.tsx", "app/admin/new/page.tsx"])
    expect(await complaints(view, code)).toContain(advice);
  expect(await complaints("lib/client/new.tsx", code)).toBe("");
});

test.each([
  'import { useLeads } from "@/lib/client/resources/leads";',
  'import type { List } from "@/lib/client/read-hooks";',
  'import type { UseQueryResult } from "@tanstack/react-query";',
  'const link = <a href="/admin/apiary" />;',
])("a view may hold %s", async (code) => {
  expect(await complaints("components/console/new.tsx", code)).toBe("");
});

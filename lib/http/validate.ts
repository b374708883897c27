import { z } from "zod";
import { ApiError } from "@/lib/contracts/api-error";
import type { Text } from "@/lib/contracts/locale";

const REPORTED_FIELDS = 20;
const chinese = z.locales.zhCN().localeError;

const REQUIRED: Text = { en: "This is required.", zh: "此项必填。" };
const UNKNOWN: Text = { en: "There is no such field.", zh: "没有这个字段。" };
const UNSTORABLE: Text = { en: "This holds a NUL or half a character.", zh: "含有空字符或不完整的字符。" };

/** Throws a 422 that names each field at fault. */
export function validate<Value>(schema: z.ZodType<Value>, input: unknown): Value {
  const checked = check(schema, input);
  if (checked.fields) throw new ApiError("invalid", { fields: checked.fields });
  return checked.data;
}

type Checked<Value> = { data: Value; fields?: undefined } | { data?: undefined; fields: Record<string, Text> };

/** For a caller that has faults of its own to report with these. */
export function check<Value>(schema: z.ZodType<Value>, input: unknown): Checked<Value> {
  const result = schema.safeParse(input, { reportInput: true });
  const problems = result.success ? unstorableText(result.data, []) : result.error.issues.flatMap(describe);
  if (result.success && problems.length === 0) return { data: result.data };
  // Reversed, so that a field's first problem is the one that stays.
  return { fields: Object.fromEntries(problems.slice(0, REPORTED_FIELDS).reverse()) };
}

function describe(issue: z.core.$ZodIssue): [string, Text][] {
  if (issue.code === "unrecognized_keys") return issue.keys.map((key) => [fieldName([...issue.path, key]), UNKNOWN]);
  const field = fieldName(issue.path);
  if (issue.code === "custom" && issue.params?.text) return [[field, issue.params.text as Text]];
  if (issue.code === "invalid_type" && issue.input === undefined) return [[field, REQUIRED]];
  const translated = chinese(issue as z.core.$ZodRawIssue);
  return [[field, { en: issue.message, zh: typeof translated === "string" ? translated : issue.message }]];
}

/** PostgreSQL stores neither a NUL nor a lone surrogate. */
function unstorableText(value: unknown, path: PropertyKey[]): [string, Text][] {
  if (typeof value === "string")
    return value.includes("\0") || !value.isWellFormed() ? [[fieldName(path), UNSTORABLE]] : [];
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => [
    ...unstorableText(key, path),
    ...unstorableText(inner, [...path, key]),
  ]);
}

function fieldName(path: PropertyKey[]): string {
  return path.join(".").slice(0, 200) || "body";
}

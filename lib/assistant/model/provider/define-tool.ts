import { jsonSchema, type JSONSchema7, tool, type Tool as SdkTool, zodSchema } from "ai";
import { z } from "zod";
import { estimateTokens } from "../estimate-tokens";

type ObjectSchema = JSONSchema7 & { required: string[] };
export type Tool = {
  name: string;
  description: string;
  form: string;
  parameters: ObjectSchema;
  sdk: SdkTool;
  tokens: number;
};

/** `form` is its arguments as a model that takes no tools is shown them. */
export function defineTool(name: string, description: string, input: z.ZodRawShape, form = ""): Tool {
  const schema = z.object(input);
  const { properties, required = [] } = JSON.parse(JSON.stringify(z.toJSONSchema(schema), brief)) as JSONSchema7;
  const parameters: ObjectSchema = { type: "object", properties, required };
  const sdk = tool({ description, inputSchema: jsonSchema(parameters, zodSchema(schema)) });
  const tokens = estimateTokens(JSON.stringify({ type: "function", name, description, inputSchema: parameters }));
  return { name, description, form, parameters, sdk, tokens };
}

/** Every call pays for the schema: it goes without Zod's bounds on integers, and names a list's type first. */
function brief(key: string, value: JSONSchema7): JSONSchema7 | undefined {
  if (["minimum", "maximum", "additionalProperties"].includes(key)) return undefined;
  return value.items ? { type: value.type, items: value.items, ...value } : value;
}

/** What a scratch instance needs to use this shell's model. Undefined when none is set. */
export function modelVariables(): Record<string, string> | undefined {
  if (!process.env.MODEL_NAME) return undefined;
  return Object.fromEntries(
    Object.entries(process.env).flatMap(([name, value]) => (name.startsWith("MODEL_") && value ? [[name, value]] : [])),
  );
}

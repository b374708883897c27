/** One value for the whole process. The launcher and Next.js each bundle this code, so a module variable would not do. */
export function sharedInstance<Value>(name: string, create: () => Value): Value {
  const holder = globalThis as Record<symbol, unknown>;
  return (holder[Symbol.for(`frontdesk.${name}`)] ??= create()) as Value;
}

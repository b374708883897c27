import type { Node as Script } from "estree";

/** The values that a file has named. */
export type Known = Record<string, unknown>;

export function learn(statements: Script[], known: Known): void {
  for (const statement of statements) {
    if (statement.type !== "ExportNamedDeclaration" || statement.declaration?.type !== "VariableDeclaration") continue;
    for (const { id, init } of statement.declaration.declarations) {
      if (id.type === "Identifier") known[id.name] = valueOf(init, known);
    }
  }
}

/** Of what is written out in full. Anything that would have to be worked out is undefined. */
export function valueOf(script: Script | null | undefined, known: Known): unknown {
  const nameOf = (key: Script): string => String(key.type === "Identifier" ? key.name : valueOf(key, known));
  switch (script?.type) {
    case "ExpressionStatement":
      return valueOf(script.expression, known);
    case "Literal":
      return script.value;
    case "TemplateLiteral":
      return script.expressions.length === 0 ? script.quasis[0]?.value.cooked : undefined;
    case "Identifier":
      return known[script.name];
    case "MemberExpression":
      return script.computed
        ? undefined
        : (valueOf(script.object, known) as Known | undefined)?.[nameOf(script.property)];
    case "ArrayExpression":
      return script.elements.map((element) => valueOf(element, known));
    case "ObjectExpression":
      return Object.fromEntries(
        script.properties.flatMap((one) =>
          one.type === "Property" ? [[nameOf(one.key), valueOf(one.value, known)]] : [],
        ),
      );
    default:
      return undefined;
  }
}

export function isText(value: unknown): value is string | number {
  return typeof value === "string" || typeof value === "number";
}

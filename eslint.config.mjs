import { readdirSync } from "node:fs";
import path from "node:path";
import nextRules from "eslint-config-next/core-web-vitals";
import typescriptRules from "eslint-config-next/typescript";
import { BOOKING_PATH, importZones, requireEachPlacedOnce } from "./scripts/lint/import-zones.mjs";
import { viewImports, VIEWS, viewSyntax } from "./scripts/lint/view-rules.mjs";

const modules = readdirSync(new URL("lib", import.meta.url), { recursive: true }).filter((file) =>
  /\.m?[jt]sx?$/.test(file),
);
requireEachPlacedOnce(modules.map((file) => file.split(path.sep)[0]));

const product = ["{app,components,launcher,lib}/**/*.{ts,tsx,mts,js,mjs}"];
const tests = ["**/*.test.{ts,tsx}", "tests/**", "e2e/**"];
const built = [".next", "dist", "public", "lib/db/generated", "scripts/generated", "next-env.d.ts", "next.config.mjs"];

const zonesFor = (file) => ({
  "import/no-restricted-paths": ["error", { basePath: import.meta.dirname, zones: importZones(file) }],
});

const inlineTypeImport = { selector: "TSImportType", message: "Use `import type`, which the layer rule can see." };
const bookingInsert = {
  selector: "MemberExpression[object.property.name='booking'][property.name=/^(create(Many(AndReturn)?)?|upsert)$/]",
  message: "Only submitBooking stores a booking.",
};

const config = [
  { ignores: [...built, "data", "test-results"] },
  ...nextRules,
  ...typescriptRules,
  {
    files: ["{app,components,launcher,lib,scripts}/**/*.{ts,tsx}"],
    ignores: tests,
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true, argsIgnorePattern: "^_" }],
      "react/no-danger": "error",
    },
  },
  {
    files: product,
    ignores: tests,
    rules: { ...zonesFor(), "no-restricted-syntax": ["error", inlineTypeImport, bookingInsert] },
  },
  {
    files: VIEWS.files,
    ignores: [...VIEWS.ignores, ...tests],
    rules: {
      "no-restricted-syntax": ["error", inlineTypeImport, bookingInsert, ...viewSyntax],
      "@typescript-eslint/no-restricted-imports": ["error", viewImports],
    },
  },
  ...Object.values(BOOKING_PATH)
    .flat()
    .map((file) => ({ files: [file], rules: zonesFor(file) })),
  { files: ["lib/bookings/submit-booking.ts"], rules: { "no-restricted-syntax": ["error", inlineTypeImport] } },
  {
    files: product,
    ignores: ["lib/db/**", ...tests],
    rules: {
      "no-restricted-imports": [
        "error",
        { patterns: [{ regex: "^(pg|@electric-sql/.*)$", message: "Only lib/db knows which database is in use." }] },
      ],
    },
  },
  {
    files: [...product, "scripts/**/*.ts"],
    ignores: ["lib/db/query-rows.ts", ...tests],
    rules: {
      "no-restricted-properties": [
        "error",
        ...["$queryRaw", "$queryRawUnsafe"].map((property) => ({
          property,
          message: "Use Prisma's own queries, or queryRows, which checks each row against a schema.",
        })),
        { property: "$executeRawUnsafe", message: "Use $executeRaw, which sends each value as a parameter." },
      ],
    },
  },
  { files: tests, rules: { "@typescript-eslint/no-explicit-any": "off", "react-hooks/rules-of-hooks": "off" } },
];

export default config;

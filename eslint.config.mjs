import nextRules from "eslint-config-next/core-web-vitals";
import typescriptRules from "eslint-config-next/typescript";

const browserSafe = ["./contracts", "./client", "./i18n"];
const tests = ["**/*.test.{ts,tsx}", "tests/**", "e2e/**"];

const config = [
  { ignores: [".next", "dist", "data", "public", "lib/db/generated", "test-results", "next-env.d.ts"] },
  ...nextRules,
  ...typescriptRules,
  {
    files: ["{app,components,launcher,lib,scripts}/**/*.{ts,tsx}"],
    ignores: tests,
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true, argsIgnorePattern: "^_" }],
      "react/no-danger": "error",
      "import/no-restricted-paths": [
        "error",
        {
          zones: [
            { target: "./components", from: "./lib", except: browserSafe, message: "Views never import server code." },
            { target: ["./lib/contracts", "./lib/client", "./lib/i18n"], from: "./lib", except: browserSafe },
            { target: "./lib", from: ["./app", "./components", "./scripts"] },
            { target: "./components", from: ["./app", "./scripts"] },
            { target: ["./app", "./components", "./lib"], from: ["./tests", "./e2e"] },
            {
              target: ["./app", "./lib/!(search)/**/*"],
              from: ["./lib/search/search-index.ts", "./lib/search/words", "./lib/search/ranking"],
              message: "Ask the Library: nothing outside lib/search sees its index.",
            },
            {
              target: "./lib/assistant/model",
              from: "./lib/assistant/built-in",
              message: "Neither reader imports the other.",
            },
            {
              target: "./lib/assistant/built-in",
              from: "./lib/assistant/model",
              message: "Neither reader imports the other.",
            },
            {
              target: "./lib/assistant",
              from: "./lib/bookings/submit-booking.ts",
              message: "The assistant proposes a draft; only a visitor's confirmation submits one.",
            },
          ],
        },
      ],
    },
  },
  {
    files: ["{app,components,launcher,lib}/**/*.{ts,tsx}"],
    ignores: ["lib/db/**", ...tests],
    rules: {
      "no-restricted-imports": [
        "error",
        { patterns: [{ regex: "^(pg|@electric-sql/.*)$", message: "Only lib/db knows which database is in use." }] },
      ],
    },
  },
  { files: tests, rules: { "@typescript-eslint/no-explicit-any": "off", "react-hooks/rules-of-hooks": "off" } },
];

export default config;

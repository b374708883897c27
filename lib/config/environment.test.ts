import { expect, test } from "vitest";
import { readEnvironment } from "./environment";

test("settings are read as people type them", () => {
  expect(
    readEnvironment({
      PORT: " 8080 ",
      DATABASE_URL: "",
      SAMPLE_SITE: "OFF",
      RATE_LIMITS: "false",
      ALLOW_PRIVATE_HOSTS: "Wiki.lan, 10.0.0.5,",
    }),
  ).toMatchObject({
    PUBLIC_URL: "http://localhost:8080",
    SAMPLE_SITE: false,
    RATE_LIMITS: false,
    ALLOW_PRIVATE_HOSTS: ["wiki.lan", "10.0.0.5"],
  });
  expect(readEnvironment({ PUBLIC_URL: "https://Desk.Example.com/" }).PUBLIC_URL).toBe("https://desk.example.com");
});

test.each([
  [{ PORT: "eighty" }, /^PORT: /],
  [{ PUBLIC_URL: "https://example.com/desk" }, /^PUBLIC_URL: .*no path/],
  [{ DATABASE_URL: "mysql://example.com/x" }, /^DATABASE_URL: /],
  [{ SAMPLE_SITE: "maybe" }, /^SAMPLE_SITE: expected on or off/],
  [{ MODEL_PROVIDER: "other" }, /^MODEL_PROVIDER: .*anthropic/],
  [{ ADMIN_EMAIL: "admin@example.com" }, /both ADMIN_EMAIL and ADMIN_PASSWORD/],
])("%j is refused by name", (variables, message) => {
  expect(() => readEnvironment(variables)).toThrow(message);
});

import path from "node:path";
import { z } from "zod";
import { cacheFolder } from "./cache-folder";
import { sharedInstance } from "./shared-instance";
import { StartupError } from "./startup-error";

const lowerCase = z.string().toLowerCase();
const hosts = lowerCase.default("").transform((list) => list.split(/[\s,]+/).filter(Boolean));
const onOrOff = z.stringbool({ error: "expected on or off" }).default(true);
const webAddress = z.url({ protocol: /^https?$/, error: "expected an address that starts with http:// or https://" });

const variables = z
  .object({
    PORT: z.coerce.number({ error: "expected a port number" }).int().min(1).max(65535).default(3000),
    HOST: z.string().default("127.0.0.1"),
    PUBLIC_URL: webAddress
      .pipe(z.string().refine((url) => new URL(url).pathname === "/", "expected an address with no path"))
      .optional(),
    DATA_DIR: z.string().default("./data"),
    DATABASE_URL: z.url({ protocol: /^postgres(ql)?$/, error: "expected a postgresql:// address" }).optional(),
    BACKUP_DIR: z.string().optional(),
    BACKUP_KEEP: z.coerce.number({ error: "expected a count of backups" }).int().min(0).default(7),
    AUTH_SECRET: z.string().optional(),
    ADMIN_EMAIL: lowerCase.pipe(z.email("expected an email address")).optional(),
    ADMIN_PASSWORD: z.string().optional(),
    API_TOKEN: z.string().optional(),
    MODEL_PROVIDER: lowerCase.pipe(z.enum(["openai-compatible", "openai", "anthropic"])).default("openai-compatible"),
    MODEL_NAME: z.string().optional(),
    MODEL_BASE_URL: webAddress.optional(),
    MODEL_API_KEY: z.string().optional(),
    SMTP_URL: z.url({ protocol: /^smtps?$/, error: "expected an smtp:// or smtps:// address" }).optional(),
    SMTP_FROM: z.string().optional(),
    SAMPLE_SITE: onOrOff,
    RATE_LIMITS: onOrOff,
    MEANING_SEARCH: onOrOff,
    MODELS_DIR: z.string().optional(),
    HF_ENDPOINT: webAddress.default("https://huggingface.co"),
    TRUST_PROXY: z.coerce.number({ error: "expected a count of proxies" }).int().min(0).default(0),
    ALLOW_PRIVATE_HOSTS: hosts,
    HTTP_PROXY: z.string().optional(),
    HTTPS_PROXY: z.string().optional(),
    NO_PROXY: hosts,
    IMPORT_DELAY_MS: z.coerce.number({ error: "expected milliseconds" }).int().min(0).default(250),
    LOG_LEVEL: lowerCase.pipe(z.enum(["debug", "info", "warn", "error", "silent"])).default("info"),
  })
  .refine((given) => !given.ADMIN_EMAIL === !given.ADMIN_PASSWORD, {
    path: ["ADMIN_EMAIL"],
    error: "set both ADMIN_EMAIL and ADMIN_PASSWORD, or neither",
  })
  .transform((given) => ({
    ...given,
    DATA_DIR: path.resolve(given.DATA_DIR),
    BACKUP_DIR: given.BACKUP_DIR && path.resolve(given.BACKUP_DIR),
    MODELS_DIR: path.resolve(given.MODELS_DIR ?? path.join(cacheFolder(), "frontdesk", "models")),
    PUBLIC_URL: new URL(given.PUBLIC_URL ?? `http://localhost:${given.PORT}`).origin,
  }));

export type Environment = z.output<typeof variables>;

export function environment(): Environment {
  return sharedInstance("environment", () => readEnvironment(process.env));
}

export function readEnvironment(source: Record<string, string | undefined>): Environment {
  // Compose files and shells pass an unset variable as an empty one.
  const given = Object.entries(source).flatMap(([name, value]) => (value?.trim() ? [[name, value.trim()]] : []));
  // As in curl, the proxy variables may be in lower case, which wins.
  const proxies = given.flatMap(([name, value]) =>
    /^(https?|no)_proxy$/.test(name!) ? [[name!.toUpperCase(), value]] : [],
  );
  const result = variables.safeParse(Object.fromEntries([...given, ...proxies]));
  if (result.success) return result.data;
  throw new StartupError(result.error.issues.map((issue) => `${issue.path.join(".")}: ${issue.message}`).join("; "));
}

/** Links are built from PUBLIC_URL, never from a request's Host header. */
export function publicUrl(pathname: string): string {
  return environment().PUBLIC_URL + pathname;
}

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";

export const ADMIN = { email: "admin@example.com", password: "scratch-instance-password" };
export const API_TOKEN = "scratch-instance-token";

type CallOptions = { body?: unknown; token?: string | null; headers?: Record<string, string> };

/** With the admin's token, unless another (or null) is given. */
export type Call = <Body>(
  method: string,
  route: string,
  options?: CallOptions,
) => Promise<{ status: number; body: Body }>;

/** The production build in a process of its own, for browser tests, evaluation and benchmarks. */
export type Instance = {
  url: string;
  variables: Record<string, string>;
  process: ChildProcess;
  output(): string;
  call: Call;
  /** Keeps the data, so that `startInstance(instance.variables)` starts it again. */
  kill(signal?: NodeJS.Signals): Promise<void>;
  /** Also removes the data folder. */
  stop(): Promise<void>;
};

/**
 * Words only, unless MEANING_SEARCH is "on". Nothing else is inherited from this shell than what the local models need:
 * its DATABASE_URL may be a real one. An empty value unsets a default.
 */
export async function startInstance(overrides: Record<string, string> = {}): Promise<Instance> {
  const variables = {
    PORT: String(await freePort()),
    DATA_DIR: overrides.DATA_DIR ?? mkdtempSync(path.join(tmpdir(), "frontdesk-")),
    ADMIN_EMAIL: ADMIN.email,
    ADMIN_PASSWORD: ADMIN.password,
    API_TOKEN,
    RATE_LIMITS: "off",
    LOG_LEVEL: "warn",
    MEANING_SEARCH: "off",
    ...overrides,
  };
  const url = `http://localhost:${variables.PORT}`;
  const flags = process.env.INSTANCE_NODE_FLAGS?.split(" ") ?? [];
  const child = spawn(process.execPath, [...flags, "dist/cli.mjs", "start"], {
    env: { NODE_ENV: "production", ...(variables.MEANING_SEARCH !== "off" && downloadVariables()), ...variables },
  });
  const killOnExit = (): boolean => child.kill("SIGKILL");
  process.once("exit", killOnExit);
  const exited = once(child, "close").then(() => process.off("exit", killOnExit));
  let output = "";
  await new Promise<void>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding("utf8").on("data", (chunk: string) => {
        output = (output + chunk).slice(-200_000);
        if (/(Set-up|Console): /.test(chunk)) resolve();
      });
    }
    void exited.then(() => reject(new Error(`Frontdesk did not start:\n${output}`)));
  });

  async function kill(signal: NodeJS.Signals = "SIGKILL"): Promise<void> {
    child.kill(signal);
    await exited;
  }

  return {
    url,
    variables,
    process: child,
    output: () => output,
    call: (method, route, options) => call(method, url + route, options),
    kill,
    stop: () => kill().then(() => rmSync(variables.DATA_DIR, { recursive: true, force: true })),
  };
}

/** Where the local models are, and how to reach their hub. */
function downloadVariables(): Record<string, string | undefined> {
  const wanted = /^(MODELS_DIR|HF_ENDPOINT|HOME|XDG_CACHE_HOME|LOCALAPPDATA|NODE_EXTRA_CA_CERTS|(HTTPS?|NO)_PROXY)$/i;
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => wanted.test(name)));
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

async function call<Body>(
  method: string,
  url: string,
  { body, token = API_TOKEN, headers }: CallOptions = {},
): Promise<{ status: number; body: Body }> {
  const isJson = body !== undefined && !(body instanceof FormData);
  const response = await fetch(url, {
    method,
    headers: {
      ...(token && { authorization: `Bearer ${token}` }),
      ...(isJson && { "content-type": "application/json" }),
      ...headers,
    },
    body: isJson ? JSON.stringify(body) : (body as FormData | undefined),
  });
  const text = await response.text();
  const isJsonReply = response.headers.get("content-type")?.includes("json");
  return { status: response.status, body: (isJsonReply ? JSON.parse(text) : text) as Body };
}

import { spawn, spawnSync } from "node:child_process";
import dns from "node:dns";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer, request as forward } from "node:http";
import { syncBuiltinESMExports } from "node:module";
import { type AddressInfo, connect, isIP } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { onTestFinished, vi } from "vitest";
import { freePort } from "@/scripts/instance/start-instance";
import { withEnvironment } from "./api";

export const HAS_TINYPROXY = !spawnSync("tinyproxy", ["-v"]).error;

/** A forward proxy that takes every name for 127.0.0.1, so that nothing leaves the machine. */
export async function startProxy() {
  const asked: string[] = [];
  const server = createServer((request, response) => {
    const { host, port, pathname, search } = new URL(request.url!);
    asked.push(`${request.method} ${host.replace(/:\d+$/, "")}`);
    const { method, headers } = request;
    const onward = forward({ host: "127.0.0.1", port, path: pathname + search, method, headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode!, answer.headers)),
    );
    request.pipe(onward.on("error", () => response.destroy()));
  });
  server.on("connect", (request, socket) => {
    const [host, port] = request.url!.split(":");
    asked.push(`CONNECT ${host}`);
    const onward = connect(Number(port), "127.0.0.1", () => {
      socket.write("HTTP/1.1 200 OK\r\n\r\n");
      socket.pipe(onward).pipe(socket);
    });
    for (const end of [socket, onward]) end.on("error", () => [socket.destroy(), onward.destroy()]);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, asked, server };
}

/** The real program, with a password. It hands everything on to the proxy above, and so resolves no name. */
export async function startTinyproxy() {
  const upstream = await startProxy();
  const [folder, port] = [mkdtempSync(path.join(tmpdir(), "tinyproxy-")), await freePort()];
  const settings = [
    `Port ${port}`,
    "Listen 127.0.0.1",
    "BasicAuth ann secret",
    `Upstream http ${upstream.url.slice(7)}`,
  ];
  writeFileSync(path.join(folder, "conf"), settings.join("\n") + "\n");
  const child = spawn("tinyproxy", ["-d", "-c", path.join(folder, "conf")], { stdio: "ignore" });
  onTestFinished(() => {
    child.kill("SIGKILL");
    rmSync(folder, { recursive: true });
  });
  await vi.waitFor(() => once(connect(port, "127.0.0.1").end().resume(), "connect"), 20_000);
  return { ...upstream, url: `http://ann:secret@127.0.0.1:${port}` };
}

export function goThrough(url: string | undefined, NO_PROXY: string[] = []) {
  withEnvironment({ HTTP_PROXY: url, HTTPS_PROXY: url, NO_PROXY });
}

/** For this test, these names lead to 127.0.0.1 and no other resolves. */
export function resolveToLoopback(...names: string[]) {
  const addressesOf = async (name: string) => {
    if (isIP(name)) return [{ address: name, family: isIP(name) }];
    if (names.includes(name)) return [{ address: "127.0.0.1", family: 4 }];
    throw Object.assign(new Error(`getaddrinfo ENOTFOUND ${name}`), { code: "ENOTFOUND", syscall: "getaddrinfo" });
  };
  const lookup = (name: string, options: any, done: any = options) =>
    void addressesOf(name).then(
      (found) => (options.all ? done(null, found) : done(null, found[0]!.address, found[0]!.family)),
      done,
    );
  const spies = [
    vi.spyOn(dns.promises, "lookup").mockImplementation(addressesOf as any),
    vi.spyOn(dns, "lookup").mockImplementation(lookup as any),
  ];
  syncBuiltinESMExports();
  onTestFinished(() => {
    for (const spy of spies) spy.mockRestore();
    syncBuiltinESMExports();
  });
}

export function under(hostname: string, url: string): string {
  return url.replace("127.0.0.1", hostname);
}

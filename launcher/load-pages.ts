import type { RequestListener } from "node:http";
import { environment } from "@/lib/config/environment";
import { packagePath } from "@/lib/config/package-path";

export async function loadPages(dev: boolean): Promise<RequestListener> {
  const { PUBLIC_URL, PORT } = environment();
  // React and next-auth read these as they load.
  Object.assign(process.env, {
    NODE_ENV: dev ? "development" : "production",
    NEXT_TELEMETRY_DISABLED: "1",
    AUTH_URL: PUBLIC_URL,
  });
  const { default: next } = await import("next");
  const app = next({ dev, dir: packagePath(), hostname: "localhost", port: PORT });
  await app.prepare();
  const handle = app.getRequestHandler();
  return (request, response) => void handle(request, response);
}

import { parentPort, workerData } from "node:worker_threads";
import { renderMarkdown } from "@/lib/client/render-markdown";

parentPort?.postMessage(renderMarkdown(workerData as string));

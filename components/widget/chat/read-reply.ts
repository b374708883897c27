import type { ChatResponse, ProgressEvent } from "@/lib/contracts/chat";
import { Refusal } from "./request";

type Listeners = { onProgress(progress: ProgressEvent): void; onBytes(): void };

/** Throws if the stream ends without its reply. */
export async function readReply(response: Response, { onProgress, onBytes }: Listeners): Promise<ChatResponse> {
  if (!response.body || !response.headers.get("content-type")?.includes("event-stream")) return response.json();
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    onBytes();
    const events = (unfinished + chunk.value).split(/\r?\n\r?\n/);
    unfinished = events.pop() ?? "";
    for (const event of events) {
      const name = fieldOf(event, "event");
      const data = fieldOf(event, "data");
      if (name === "progress") onProgress(JSON.parse(data));
      if (name === "reply") return JSON.parse(data);
      if (name === "error") throw new Refusal(JSON.parse(data));
    }
  }
  throw new Error("The stream was cut.");
}

function fieldOf(event: string, field: string): string {
  const lines = event.split("\n").filter((line) => line.startsWith(`${field}:`));
  return lines.map((line) => line.slice(field.length + 1).trim()).join("\n");
}

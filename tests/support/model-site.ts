import { afterAll, beforeAll, beforeEach } from "vitest";
import { admin, withEnvironment } from "./api";
import { type ModelServer, startModelServer, wellBehaved } from "./model-server";

export const ARTICLES = {
  prices: {
    title: "Prices",
    body: "A first consultation costs £60 and lasts 45 minutes. Gift cards are not refundable.",
  },
  delivery: {
    title: "Delivery",
    body: "Standard delivery takes 3 to 5 working days. We ship to France and Germany.",
  },
  parking: { title: "Parking", body: "Parking is available behind the building." },
  baoxiu: { title: "保修说明", body: "所有灯具的保修期为两年。保修不包含人为损坏。" },
};

export async function publish(articles: Record<string, { title: string; body: string; url?: string }>) {
  for (const [slug, article] of Object.entries(articles)) await admin("PUT", `/api/admin/articles/${slug}`, article);
}

/** Makes the site too large to be shown whole, with one post that only a look-up reaches. */
export async function enlargeSite() {
  const diary = Array.from({ length: 1_500 }, (_, day) => `Rain fell on day ${day} and the roses grew.`).join("\n\n");
  await publish({
    diary: { title: "Diary", url: "https://shop.example/blog/diary", body: diary },
    racks: { title: "Cycle racks", url: "https://shop.example/blog/racks", body: "Cycle racks stand in the yard." },
  });
}

export async function traceOf(reply: { id: string }) {
  return (await admin("GET", `/api/admin/messages/${reply.id}/trace`)).body;
}

export async function stepsOf(reply: { id: string }, type: string): Promise<any[]> {
  return (await traceOf(reply)).steps.filter((step: any) => step.type === type);
}

/** A small site with a well-behaved model set in the environment. Call it after `useDatabase`. */
export function useModelSite() {
  const model = {} as ModelServer;
  beforeAll(async () => void Object.assign(model, await startModelServer()));
  beforeEach(async () => {
    model.behave(wellBehaved);
    // A name of its own, so that what one test taught the app about the provider does not reach the next.
    withEnvironment({ MODEL_NAME: `model-${crypto.randomUUID()}`, MODEL_BASE_URL: model.url });
    await publish(ARTICLES);
  });
  afterAll(() => model.close());
  return model;
}

import { hasCode } from "./request-error";

/** What gives a write its Idempotency-Key. */
export type KeySource = Pick<RequestKeys, "send">;

/** For a form that keeps its own key, through edits too. */
export function fixedKey(key: string): KeySource {
  return { send: (_request, sendWith) => sendWith(key) };
}

/** The Idempotency-Keys of one action. A request keeps its key until it succeeds, or another takes its place. */
export class RequestKeys {
  #unanswered?: { content: string; key: string };

  /** `request` is all that tells one request from another. */
  async send<Result>(request: unknown, sendWith: (key: string) => Promise<Result>): Promise<Result> {
    const content = JSON.stringify(request, describeUploads);
    const sent = this.#unanswered?.content === content ? this.#unanswered : { content, key: newKey() };
    this.#unanswered = sent;
    try {
      const result = await sendWith(sent.key);
      if (this.#unanswered === sent) this.forget();
      return result;
    } catch (error) {
      // Any other refusal keeps the key: it says nothing of an earlier try whose answer was lost.
      if (hasCode(error, "idempotency_conflict")) this.forget();
      throw error;
    }
  }

  forget(): void {
    this.#unanswered = undefined;
  }
}

/** `crypto.randomUUID` is missing on a page served over plain HTTP. */
export function newKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

function describeUploads(_name: string, value: unknown): unknown {
  if (value instanceof FormData) return [...value];
  return value instanceof File ? [value.name, value.size, value.lastModified] : value;
}

import { expect, test } from "vitest";
import { RequestError } from "./request-error";
import { RequestKeys } from "./request-keys";

/** Sends a request that succeeds, or fails with this code, and returns the key that it went with. */
async function keyOf(keys: RequestKeys, request: unknown, failure?: RequestError["code"]) {
  let used = "";
  const sending = keys.send(request, async (key) => {
    used = key;
    if (failure) throw new RequestError(failure, "No.");
  });
  if (failure) await expect(sending).rejects.toMatchObject({ code: failure });
  else await sending;
  return used;
}

test("a request keeps its key through every failure, and loses it on success", async () => {
  const keys = new RequestKeys();
  const first = await keyOf(keys, { text: "Yes" }, "unreachable");
  expect(await keyOf(keys, { text: "Yes" }, "rate_limited")).toBe(first);
  expect(await keyOf(keys, { text: "Yes" })).toBe(first);
  expect(await keyOf(keys, { text: "Yes" })).not.toBe(first);
});

test("another request, a conflict and forgetting each end a key", async () => {
  const keys = new RequestKeys();
  const used = [await keyOf(keys, "Yes", "unreachable"), await keyOf(keys, "No", "idempotency_conflict")];
  used.push(await keyOf(keys, "No", "unreachable"));
  keys.forget();
  used.push(await keyOf(keys, "No"));
  expect(new Set(used).size).toBe(4);
});

test("uploads are told apart by their files", async () => {
  const keys = new RequestKeys();
  function upload(name: string) {
    const form = new FormData();
    form.append("file", new File(["Text"], name, { lastModified: 1 }));
    return form;
  }
  const first = await keyOf(keys, upload("a.md"), "unreachable");
  expect(await keyOf(keys, upload("a.md"), "unreachable")).toBe(first);
  expect(await keyOf(keys, upload("b.md"))).not.toBe(first);
});

import { afterEach, expect, test, vi } from "vitest";

const signOut = vi.hoisted(() => vi.fn());
vi.mock("next-auth/react", () => ({ signOut }));
afterEach(() => void vi.unstubAllGlobals());

async function openPage(pathname: string) {
  const location = { pathname, reload: vi.fn(), replace: vi.fn() };
  vi.stubGlobal("location", location);
  vi.resetModules();
  return { location, ...(await import("./session")) };
}

test.each([
  ["/admin/inbox", 1],
  ["/sign-in", 0],
])("a refused read on %s reloads %i times", async (path, times) => {
  const { location, signInAgain } = await openPage(path);
  signInAgain();
  expect(location.reload).toHaveBeenCalledTimes(times);
});

test("a read refused during a sign-out does not lead back to the page that was left", async () => {
  const { location, signInAgain, signOutAndLeave } = await openPage("/admin/inbox");
  signOut.mockImplementationOnce(async () => {
    signInAgain();
    return { url: "/" };
  });
  await signOutAndLeave();
  signInAgain();
  expect(location.reload).not.toHaveBeenCalled();
  expect(location.replace).toHaveBeenCalledExactlyOnceWith("/sign-in");
});

test("after a sign-out that failed, an ended session still leads to sign-in", async () => {
  const { location, signInAgain, signOutAndLeave } = await openPage("/admin/inbox");
  signOut.mockRejectedValueOnce(new Error("Offline"));
  await expect(signOutAndLeave()).rejects.toThrow("Offline");
  signInAgain();
  expect(location.reload).toHaveBeenCalledOnce();
});

test("a sign-out that the server refuses fails, and stays on the page", async () => {
  const { location, signOutAndLeave } = await openPage("/admin/inbox");
  signOut.mockResolvedValueOnce({ error: { code: "unavailable" } });
  await expect(signOutAndLeave()).rejects.toThrow();
  expect(location.replace).not.toHaveBeenCalled();
});

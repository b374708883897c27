import { gzipSync } from "node:zlib";
import { expect, type Page, test } from "@playwright/test";
import { widgetOn } from "./support/widget";
import { type Fault, startFaultyProxy } from "./support/widget-proxy";
import { CALL_ME, HOURS, PRICE, savedIn, useWorkshop } from "./support/widget-site";

const { app, startSite, visit } = useWorkshop();

test.use({ reducedMotion: "reduce" });

test("choosing a Chinese word with Enter sends nothing, in Chrome's order or Safari's", async ({ page }) => {
  await page.goto((await startSite({ head: `<html lang="zh-Hant">` })).url);
  const widget = widgetOn(page, "zh");
  await widget.open();
  await widget.input.fill("营业时间");
  await widget.input.evaluate((field) => {
    const enter = { key: "Enter", bubbles: true, cancelable: true };
    field.dispatchEvent(new CompositionEvent("compositionstart"));
    field.dispatchEvent(new KeyboardEvent("keydown", { ...enter, isComposing: true }));
    field.dispatchEvent(new KeyboardEvent("keydown", { ...enter, key: "Escape", isComposing: true }));
    field.dispatchEvent(new CompositionEvent("compositionend"));
    field.dispatchEvent(new KeyboardEvent("keydown", { ...enter, keyCode: 229 }));
  });
  await expect(widget.input).toHaveValue("营业时间");
  await expect(await widget.ask("营业时间是几点？")).toContainText("周二至周六");
  await expect(widget.questions).toHaveCount(1);
});

test("with cookies and storage blocked, the second message keeps its context", async ({ page }) => {
  await page.addInitScript(() => {
    const blocked = {
      get: () =>
        (() => {
          throw new DOMException("Blocked", "SecurityError");
        })(),
    };
    for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, blocked);
    Object.defineProperty(document, "cookie", blocked);
  });
  const sent = chatRequestsOf(page);
  const widget = await visit(page);
  await widget.open();
  await widget.ask(PRICE.question);
  await widget.ask(HOURS.question);
  const { body } = await app.call<any>("GET", `/api/admin/conversations/${sent[1].conversationId}/messages`);
  expect(body.items.filter(({ role }: any) => role === "visitor")).toHaveLength(2);
  expect(sent[0]).toMatchObject({ locale: "en", pageUrl: page.url(), timeZone: expect.any(String) });
});

test("above a phone's keyboard the input and the last reply stay in view, and no field zooms", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  const widget = await visit(page);
  await widget.open();
  await widget.ask(CALL_ME);
  await widget.button(widget.t.changeTime).click();
  const sizes = await widget.dialog
    .locator("input, textarea")
    .evaluateAll((fields) => fields.map((field) => parseFloat(getComputedStyle(field).fontSize)));
  expect(sizes.length).toBeGreaterThan(5);
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(16);

  const reply = (await widget.ask(HOURS.question)).getByText(HOURS.answer).first();
  // As on iOS: the layout keeps its height, and the visible part shrinks and slides down.
  await page.evaluate(() => {
    Object.defineProperties(visualViewport, { height: { value: 350 }, offsetTop: { value: 200 } });
    visualViewport!.dispatchEvent(new Event("resize"));
  });
  await expect(async () => {
    const [text, input] = [(await reply.boundingBox())!, (await widget.input.boundingBox())!];
    expect(text.y).toBeGreaterThan(200 + 44);
    expect(text.y + text.height).toBeLessThan(input.y);
    expect(input.y + input.height).toBeLessThan(550);
  }).toPass();
});

test("a strict CSP sees no violation", async ({ page }) => {
  await page.addInitScript(() => {
    const seen: string[] = ((window as any).violations = []);
    addEventListener("securitypolicyviolation", (event) => seen.push(event.violatedDirective), true);
  });
  const policy = `default-src 'none'; script-src ${app.url}; connect-src ${app.url}; require-trusted-types-for 'script'`;
  const widget = await visit(page, { headers: { "content-security-policy": policy } });
  await expect(widget.launcher).toHaveCSS("background-color", "rgb(69, 73, 201)");
  await widget.open();
  await widget.ask(PRICE.question);
  await widget.ask(CALL_ME);
  await expect(widget.dialog).toHaveCSS("width", "400px");
  expect(await page.evaluate(() => (window as any).violations)).toEqual([]);
});

test("the host's styles change nothing in the widget, nor the widget anything in the host", async ({ page }) => {
  const body = "<button>Buy</button><p>Text</p>";
  async function stylesWith(head: string) {
    const widget = await visit(page, { head, body });
    await widget.open();
    await expect(widget.button("Opening hours")).toBeVisible();
    await page.mouse.move(0, 0);
    return page.evaluate(() => {
      const elements = document.querySelector("frontdesk-widget")!.shadowRoot!.querySelectorAll("*");
      return [...elements].map((element) => {
        const style = getComputedStyle(element);
        return [
          element.getBoundingClientRect().toJSON(),
          ...[...style]
            .filter((name) => element.closest(".panel") || !name.startsWith("--"))
            .map((name) => `${name}:${style.getPropertyValue(name)}`),
        ];
      });
    });
  }
  const hostile = `<style>button { all: unset !important } html { font-size: 62.5% } :not(:defined) { display: none }
    * { color: red !important; letter-spacing: 3px !important; line-height: 3 !important; direction: rtl; --ink: red }</style>`;
  expect(await stylesWith(hostile)).toEqual(await stylesWith(""));

  const hostLook = () =>
    page.evaluate(() =>
      [...document.querySelectorAll("html, body, main, main *")].map((element) => {
        const style = getComputedStyle(element);
        return [element.getBoundingClientRect().toJSON(), ...[...style].map((name) => style.getPropertyValue(name))];
      }),
    );
  const withWidget = await hostLook();
  await page.route("**/embed.js", (route) => route.abort());
  await page.reload();
  expect(await hostLook()).toEqual(withWidget);
});

test("only the loader is fetched before the first click, within budget and with no layout shift", async ({ page }) => {
  const fetched: string[] = [];
  page.on("request", (request) => request.url().startsWith(app.url) && fetched.push(request.url()));
  await page.addInitScript(() => {
    const shifts: number[] = ((window as any).shifts = []);
    new PerformanceObserver((list) => shifts.push(...list.getEntries().map((entry: any) => entry.value))).observe({
      type: "layout-shift",
    });
  });
  const widget = await visit(page);
  await expect(widget.launcher).toBeVisible();
  await page.waitForLoadState("networkidle");
  expect(fetched).toEqual([`${app.url}/embed.js`]);
  expect(await page.evaluate(() => [(window as any).shifts, localStorage.length])).toEqual([[], 0]);

  await widget.open();
  const files = fetched.filter((url) => !url.includes("/api/"));
  const [loader, bundle] = await Promise.all(files.map((url) => page.request.get(url)));
  expect(files).toHaveLength(2);
  expect(gzipSync(await loader!.body()).length).toBeLessThanOrEqual(2_500);
  expect(gzipSync(await bundle!.body()).length).toBeLessThanOrEqual(40_000);
  expect(bundle!.headers()["cache-control"]).toContain("immutable");
  const again = await page.request.get(files[0]!, { headers: { "if-none-match": loader!.headers().etag! } });
  expect(again.status()).toBe(304);
});

test("included twice, in the head, or under a router that swaps the body, there is one widget", async ({ page }) => {
  const widget = await visit(page, { head: `<script src="${app.url}/embed.js"></script>` });
  await widget.open();
  await widget.ask(PRICE.question);
  await page.evaluate(() => document.body.replaceWith(document.createElement("body")));
  await page.addScriptTag({ url: `${app.url}/embed.js` });
  await page.evaluate(() => void (document.body.innerHTML = "<h1>Second page</h1>"));
  await expect(page.locator("frontdesk-widget")).toHaveCount(1);
  await expect(widget.log).toContainText(PRICE.answer);

  await page.evaluate(() => {
    window.Frontdesk!.close();
    document.documentElement.lang = "zh-CN";
  });
  await widgetOn(page, "zh").open();
  await expect(widget.dialog).toHaveCount(1);
  await expect(widget.log).toContainText(PRICE.answer);
});

test("a loader cached before an upgrade finds the new bundle, and a failed load can be retried", async ({ page }) => {
  const loader = await (await page.request.get(`${app.url}/embed.js`)).text();
  const earlier = loader.replace(/\/widget\/en-\w+\.js/, "/widget/en-0000000000.js");
  expect(earlier).not.toBe(loader);
  await page.route("**/embed.js", (route) =>
    route.fulfill({ body: earlier, contentType: "text/javascript; charset=utf-8" }),
  );
  const widget = await visit(page);
  await expect(widget.launcher).toBeVisible();
  await page.context().setOffline(true);
  await widget.launcher.click();
  const retry = page.getByRole("button", { name: "Chat did not load" });
  await expect(retry).toBeVisible();
  await page.context().setOffline(false);
  await retry.click();
  await expect(await widget.ask(PRICE.question)).toContainText(PRICE.answer);
});

test("after a reload the conversation is back, with its sources, thumbs and card", async ({ page }) => {
  const widget = await visit(page);
  await widget.open();
  await widget.ask(PRICE.question);
  await Promise.all([page.waitForResponse(/feedback/), widget.button("Helpful").click()]);
  await widget.ask(CALL_ME);
  await page.reload();
  await widget.open();
  await expect(widget.questions).toHaveCount(2);
  await expect(widget.log.getByRole("link", { name: "Repair prices" }).last()).toHaveAttribute(
    "href",
    /:~:text=A%20wheel/,
  );
  await expect(widget.button("Helpful")).toHaveAttribute("aria-pressed", "true");
  await expect(widget.card.getByLabel(widget.t.contact)).toHaveValue(/7400 ?123456/);
});

for (const fault of ["buffer", "split into bytes", "cut after the first event", "cut before the headers"] as Fault[]) {
  test(`a proxy's fault loses no reply and doubles none: ${fault}`, async ({ page }) => {
    const proxy = await startFaultyProxy(app.url, fault);
    const widget = await visit(page, {}, proxy.url);
    await widget.open();
    await expect(await widget.ask(PRICE.question)).toContainText(PRICE.answer);
    await expect(await widget.ask(HOURS.question)).toContainText(HOURS.answer);
    const { conversationId } = await savedIn(page);
    const { body } = await app.call<any>("GET", `/api/admin/conversations/${conversationId}/messages`);
    expect(body.items).toHaveLength(4);
    await expect(widget.log.locator("[data-role]")).toHaveCount(4);
    expect(proxy.streams).toBeGreaterThanOrEqual(2);
    proxy.close();
  });
}

function chatRequestsOf(page: Page) {
  const bodies: any[] = [];
  page.on("request", (request) => request.url().endsWith("/api/chat") && bodies.push(request.postDataJSON()));
  return bodies;
}

import fc from "fast-check";
import { parseHTML } from "linkedom";
import { expect, test } from "vitest";
import { renderMarkdown } from "./render-markdown";

const page = (source: string) => parseHTML(`<main>${renderMarkdown(source)}</main>`).document.querySelector("main")!;

test("tables, struck text and bare addresses are drawn, under the page's own heading", () => {
  const main = page(
    "# Prices\n\n| Plan | Price |\n|---|---|\n| Solo | ~~£9~~ £7 |\n\nSee https://example.com/a, 9~18点, 10~12点",
  );
  expect(main.querySelector("h2")!.textContent).toBe("Prices");
  expect([...main.querySelectorAll("td s, p s")].map((struck) => struck.textContent)).toEqual(["£9"]);
  expect(main.querySelector("a")!.getAttribute("href")).toBe("https://example.com/a");
});

test.each([">", "> ", "- ", "1. ", "> - ", "[", "*", "*a ", "!["])("no word is lost under any depth of %j", (mark) => {
  for (const depth of [33, 49, 50, 98, 99, 100, 101, 3_000])
    expect(page(`${mark.repeat(depth)}zebra`).textContent).toContain("zebra");
});

test("no source yields a script, a handler or a link of another scheme", () => {
  const pieces = [
    "<script>",
    "<img src=x onerror=a>",
    "[a](",
    "![a](",
    "javascript:a",
    "JaVa&#9;script:a",
    "data:text/html,a",
    "vbscript:a",
    "&#106;avascript:a",
    ")",
    "<",
    ">",
    '"',
    " onclick=",
    "```",
    "\n",
    "[a]: ",
    "[a]",
    "|",
  ];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 8 }), (parts) => {
      for (const element of page(parts.join("")).querySelectorAll("*")) {
        expect(element.tagName).not.toBe("SCRIPT");
        expect(element.getAttributeNames().filter((name) => name.startsWith("on"))).toEqual([]);
        const address = element.getAttribute("href") ?? element.getAttribute("src") ?? "";
        expect(new URL(address, "https://example.com").protocol).toBe("https:");
      }
    }),
    { seed: 1, numRuns: 500 },
  );
});

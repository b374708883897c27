import { expect, test } from "vitest";
import { libraryOf } from "@/lib/search/library-of";
import { defaultStarters } from "./default-starters";

const body = "This page has enough to say that a visitor who taps its title is glad of what they are then given.";
const library = libraryOf(
  [
    ["/", "Mill Hall"],
    ["/hello", "Welcome!"],
    ["/blog/prices", "Why did prices rise?"],
    ["/events/fair-2020", "The fair"],
    ["/policies/cctv", "Cameras"],
    ["/help", "Help"],
    ["/services", "Services", "Coming soon."],
    ["/garden", "The garden"],
    ["/faq/dogs", "Can I bring a dog?", "Yes, on a lead."],
    ["/fees", "What it costs"],
    ["/contact", "Get in touch"],
  ].map(([path, title, text = body], at) => ({
    slug: `page-${at}`,
    title,
    body: text,
    url: `https://hall.example${path}`,
  })),
);

test("starters are the firm's own pages, the most asked for first", () => {
  expect(defaultStarters(library, { standings: [], timeZone: "UTC" }, "en")).toEqual([
    "Get in touch",
    "What it costs",
    "Can I bring a dog?",
  ]);
});

test("starters follow an admin's corrections", () => {
  const standings = [{ path: "/fees", standing: "past" as const }];
  expect(defaultStarters(library, { standings, timeZone: "UTC" }, "en")).toEqual([
    "Get in touch",
    "Can I bring a dog?",
    "The garden",
  ]);
});

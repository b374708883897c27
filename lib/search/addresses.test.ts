import { expect, test } from "vitest";
import { Addresses } from "./addresses";

const addresses = new Addresses();
addresses.add("https://www.firm.example/", "home");
addresses.add("https://www.firm.example/fees/", "fees");
addresses.add("https://www.firm.example/联系.html", "contact");
addresses.add("https://www.firm.example/?p=12", "post");
addresses.add("https://shop.example/fees", "shop-fees");
addresses.add("https://shop.example/gone", "gone");
addresses.remove("https://shop.example/gone", "gone");

test.each([
  ["http://firm.example/fees", "fees"],
  ["https://firm.example/fees/index.html?utm_source=a&gclid=1&tab=2#wills", "fees"],
  ["http://localhost:4000/fees/", "fees"],
  ["https://shop.example/fees/", "shop-fees"],
  ["https://firm.example/%E8%81%94%E7%B3%BB", "contact"],
  ["https://firm.example/index.php?lang=en&p=12", "post"],
  ["https://firm.example/?fbclid=1", "home"],
  ["https://firm.example/?p=13", undefined],
  ["https://shop.example/", undefined],
  ["https://shop.example/gone", undefined],
  ["https://firm.example/%E0%", undefined],
  ["", undefined],
])("%j is %s", (address, slug) => {
  expect(addresses.slugAt(address)).toBe(slug);
});

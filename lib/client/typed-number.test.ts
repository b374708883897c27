import { expect, test } from "vitest";
import { typedNumber } from "./typed-number";

test.each(["1440", " 1,440 ", "1.440", "1 440", "1'440", "１４４０", "１，４４０"])("reads %j", (typed) => {
  expect(typedNumber(typed)).toBe(1_440);
});

test.each(["", "1.5", "1,44", "-3", "1e3", "0x10", "ten"])("reads no number in %j", (typed) => {
  expect(typedNumber(typed)).toBeUndefined();
});

import { expect, test } from "vitest";
import { excerptLines } from "./excerpt-lines";

test.each([
  ["Ring **the [desk](tel:123)**\nbefore noon.", ["Ring the desk before noon."]],
  ["| Day pass | **£10** | |\n| Month | £30<br>a head | a \\| b |", ["Day pass · £10", "Month · £30 a head · a | b"]],
  ["| Room | Seats |\n|:--|--:|\n| Hall | 80 |", ["Hall · Seats: 80"]],
  ["## Fees {#fees}\n\n- Wills: £200\n- Probate ![](a.png)", ["Fees", "Wills: £200", "Probate"]],
  ["closed.** See [the rules][1] &amp; `notes`.", ["closed. See the rules & notes."]],
  ["**注意：**周一 9~12点、14~18点", ["注意：周一 9~12点、14~18点"]],
  ["Write to <desk@firm.example> if 1 < 2.", ["Write to desk@firm.example if 1 < 2."]],
])("%j", (excerpt, lines) => {
  expect(excerptLines(excerpt)).toEqual(lines);
});

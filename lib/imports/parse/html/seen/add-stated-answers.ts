import { textsOf, type Thing } from "../linked-data";
import { create, isHeading, parseFragment } from "../parse-html";
import { visibleLines } from "../visible-lines";
import { showAsSeen } from "./show-as-seen";

/** Some accordions draw an answer only once it is opened. The page's JSON-LD often has it for search engines. */
export function addStatedAnswers(content: Element, things: Thing[]): void {
  const answers = new Map(
    things.flatMap(({ name, acceptedAnswer }) => {
      const [answer] = textsOf(([acceptedAnswer].flat()[0] as Thing | null | undefined)?.text);
      return answer ? [[textsOf(name)[0]?.trim(), answer] as const] : [];
    }),
  );
  if (answers.size === 0) return;
  const lines = visibleLines(content);
  lines.forEach(({ text, block }, place) => {
    const answer = answers.get(text);
    const next = lines[place + 1];
    // What the page itself says under the question stands, even where the JSON-LD differs.
    if (!answer || (next && !answers.has(next.text) && !isHeading(next.block))) return;
    const stated = parseFragment(answer);
    showAsSeen(stated);
    const question = isHeading(block) ? block : create(block, "h3", text);
    if (question !== block) block.replaceChildren(question);
    question.after(create(block, "div", ...stated.childNodes));
  });
}

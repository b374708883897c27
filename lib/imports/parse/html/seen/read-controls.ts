import { hasPrice } from "../../figures";
import { all, create, textOf } from "../parse-html";

const MOST_CHOICES = 20;

/** The sizes and prices that a buying form offers are content. A list of countries or of sort orders is not. */
export function readControls(elements: Element[]): void {
  for (const element of elements) {
    if (element.tagName === "SELECT") {
      const choices = all(element, "option")
        .filter((option) => option.getAttribute("value") !== "")
        .map(textOf)
        .filter(Boolean);
      const form = element.closest("form");
      const isForBuying =
        form && /cart|basket|buy|购/i.test(`${form.getAttribute("action")} ${all(form, "button").map(textOf).join()}`);
      if (choices.some(hasPrice))
        element.after(create(element, "ul", ...choices.map((choice) => create(element, "li", choice))));
      else if (
        isForBuying &&
        choices.length > 1 &&
        choices.length <= MOST_CHOICES &&
        choices.some((choice) => /\D/.test(choice))
      ) {
        element.after(create(element, "p", choices.join(", ")));
      }
    } else if (element.tagName === "INPUT" && /^(submit|button)$/.test(element.getAttribute("type") ?? "")) {
      const label = element.getAttribute("value") ?? "";
      if (hasPrice(label)) element.after(create(element, "p", label));
    }
  }
}

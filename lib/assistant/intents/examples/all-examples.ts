import { INTENT_NAMES } from "../intent-names";
import { CHINESE } from "./chinese";
import { ENGLISH } from "./english";

/** `label` is a place in `INTENT_NAMES`. */
export const EXAMPLES = [ENGLISH, CHINESE].flatMap((examples) =>
  INTENT_NAMES.flatMap((name, label) => examples[name].split("\n").map((text) => ({ text, label }))),
);

// Who may import what, as zones of ESLint's `import/no-restricted-paths`: no file in `target` imports from `from`.
import { LAYERS } from "./layers.mjs";

/** @typedef {{ target: string | string[], from: string | string[], except?: string[], message: string }} Zone */

const ORDER = Object.values(LAYERS).flat();
const PRODUCT = ["app", "components", "launcher", "lib"];

/** Each module on the way to a stored booking, and the only files that may import it. */
export const BOOKING_PATH = {
  "lib/bookings/submit-booking.ts": ["lib/bookings/post-booking.ts", "lib/assistant/rules/confirm-by-code.ts"],
  "lib/bookings/post-booking.ts": ["app/api/bookings/route.ts"],
  "lib/assistant/rules/confirm-by-code.ts": ["lib/assistant/rules/follow-rules.ts"],
};

/**
 * @param {string[]} entries The folders of `lib` that hold code, and any loose files.
 * @returns {void}
 */
export function requireEachPlacedOnce(entries) {
  const misplaced = [...new Set([...entries, ...ORDER])].filter(
    (name) => !entries.includes(name) || ORDER.filter((placed) => placed === name).length !== 1,
  );
  if (misplaced.length > 0) {
    throw new Error(`scripts/lint/layers.mjs must list each folder of lib once. It is wrong about: ${misplaced}`);
  }
}

/**
 * @param {string} [file] A file on the booking path, which may import its next step.
 * @returns {Zone[]}
 */
export function importZones(file = "") {
  return [...layerZones(), ...BOUNDARIES, ...bookingZones(file)];
}

/** @returns {Zone[]} */
function layerZones() {
  return ORDER.map((folder, place) => ({
    target: `lib/${folder}`,
    from: "lib",
    except: ORDER.slice(0, place + 1),
    message: `lib/${folder} imports only from the folders before it in scripts/lint/layers.mjs.`,
  }));
}

/**
 * @param {string} file
 * @returns {Zone[]}
 */
function bookingZones(file) {
  return Object.entries(BOOKING_PATH)
    .filter(([, importers]) => !importers.includes(file))
    .map(([from]) => ({
      target: PRODUCT,
      from,
      message: "Only a visitor's confirmation submits a booking: the form, the card or a typed code.",
    }));
}

/** @type {Zone[]} */
const BOUNDARIES = [
  { target: "lib", from: ["app", "components", "launcher"], message: "lib does not know who calls it." },
  { target: "components", from: ["app", "launcher"], message: "Views never import server code." },
  {
    target: "components",
    from: "lib",
    except: LAYERS["shared with the browser"],
    message: "Views never import server code.",
  },
  { target: "app", from: "launcher", message: "The launcher serves the pages, and they do not know it." },
  { target: "launcher", from: ["app", "components"], message: "The launcher reaches the pages through Next.js." },
  { target: PRODUCT, from: ["scripts", "tests", "e2e"], message: "The product needs no script and no test." },
  {
    target: ["app", ...ORDER.filter((folder) => folder !== "search").map((folder) => `lib/${folder}`)],
    from: ["lib/search/search-index.ts", "lib/search/words", "lib/search/ranking"],
    message: "Ask the Library: nothing outside lib/search sees its index.",
  },
  { target: "lib/assistant/model", from: "lib/assistant/built-in", message: "Neither reader imports the other." },
  { target: "lib/assistant/built-in", from: "lib/assistant/model", message: "Neither reader imports the other." },
];

// Fills in the messages that come with the page, in its language.
/* exported say, sideName, SIDES */

/**
 * As `Language::for_scripts` writes it.
 * @typedef {{variable: string, variants?: Record<string, Message>, otherwise?: string}} Placeable
 * @typedef {(string | Placeable)[]} Message
 */

const MESSAGES = /** @type {Record<string, Message>} */ (embedded("messages"));
const PLURALS = new Intl.PluralRules(document.documentElement.lang);
/** The values of the variable `side`. */
const SIDES = ["white", "black"];

/**
 * @param {string} id
 * @param {Record<string, string | number>} values
 */
function say(id, values = {}) {
  /** @type {(part: string | Placeable) => string} */
  const fill = (part) => {
    if (typeof part === "string") return part;
    const { variable, variants, otherwise = "" } = part;
    const value = values[variable];
    if (!variants) return String(value);
    const plural = typeof value === "number" ? PLURALS.select(value) : otherwise;
    return (variants[value] ?? variants[plural] ?? variants[otherwise]).map(fill).join("");
  };
  return MESSAGES[id].map(fill).join("");
}

/** @param {number} side */
function sideName(side) {
  return say(`side-${SIDES[side]}`);
}

// Every attempt at a sheet's puzzles. The browser keeps each one by itself, as it happens, so that
// neither a reload nor another tab loses any.
/* exported Journal, outcomeOf */

/**
 * @typedef {object} Attempt
 * @property {string} puzzle
 * @property {number} started In milliseconds since 1970.
 * @property {number} seconds
 * @property {number} hints
 * @property {boolean} wasShown Whether a move of the solution was.
 * @property {string[]} wrongMoves
 * @property {"solved" | "shown" | null} ending
 *
 * @typedef {"solved" | "helped" | "shown"} Outcome
 */

const STORAGE_PREFIX = "damier-sheet-2:";

/**
 * @param {Attempt} attempt
 * @returns {Outcome | null}
 */
function outcomeOf({ ending, hints, wrongMoves }) {
  return ending === "solved" && hints + wrongMoves.length > 0 ? "helped" : ending;
}

class Journal {
  /**
   * What the browser refused to keep, which lasts until the page is closed.
   * @type {Record<string, string>}
   */
  #unkept = {};
  #prefix;

  /** @param {string} sheet */
  constructor(sheet) {
    this.#prefix = `${STORAGE_PREFIX}${sheet}:`;
  }

  /** The pupil's name, which all sheets share. */
  get name() {
    return this.#items()[`${STORAGE_PREFIX}name`] ?? "";
  }

  set name(name) {
    this.#keep(`${STORAGE_PREFIX}name`, name);
  }

  /**
   * By puzzle, the earliest first.
   * @returns {(puzzle: string) => Attempt[]}
   */
  attempts() {
    /** @type {Attempt[]} */
    const all = Object.entries(this.#items())
      .flatMap(([key, text]) => (key.startsWith(this.#prefix) ? [JSON.parse(text)] : []))
      .sort((a, b) => a.started - b.started);
    return (puzzle) => all.filter((attempt) => attempt.puzzle === puzzle);
  }

  /**
   * Changes the puzzle's unfinished attempt, or else a new one.
   * @param {string} puzzle
   * @param {number} seconds The time spent since the last note.
   * @param {(attempt: Attempt) => void} change
   */
  note(puzzle, seconds, change) {
    const earlier = this.attempts()(puzzle);
    const attempt = earlier.find(({ ending }) => !ending) ?? {
      puzzle,
      started: Math.max(
        Math.round(Date.now() - 1000 * seconds),
        (earlier.at(-1)?.started ?? 0) + 1,
      ),
      seconds: 0,
      hints: 0,
      wasShown: false,
      wrongMoves: [],
      ending: null,
    };
    attempt.seconds += seconds;
    change(attempt);
    this.#keep(`${this.#prefix}${puzzle}:${attempt.started}`, JSON.stringify(attempt));
    return attempt;
  }

  forget() {
    for (const key of Object.keys(this.#items()).filter((key) => key.startsWith(this.#prefix))) {
      if (key in this.#unkept) delete this.#unkept[key];
      else localStorage.removeItem(key);
    }
  }

  /** @returns {Record<string, string>} */
  #items() {
    try {
      return { ...localStorage, ...this.#unkept };
    } catch {
      return this.#unkept;
    }
  }

  /**
   * @param {string} key
   * @param {string} text
   */
  #keep(key, text) {
    try {
      localStorage.setItem(key, text);
    } catch {
      this.#unkept[key] = text;
    }
  }
}

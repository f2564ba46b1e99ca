// Turns taps on squares, or a typed move, into one of the legal moves.
/* exported Picker */

/** @typedef {{move: Move, path: number[]}} Route One way of making a move. */

/**
 * What is left of a path after it has gone through some squares, or null if it does not.
 * @param {number[]} path
 * @param {number[]} squares
 */
function restOf(path, squares) {
  let passed = 0;
  for (const square of squares) {
    passed = path.indexOf(square, passed) + 1;
    if (passed === 0) return null;
  }
  return path.slice(passed);
}

class Picker {
  /**
   * The piece in hand, then the squares of a capture tapped so far.
   * @type {number[]}
   */
  #taps = [];

  /** @param {Move[]} moves */
  constructor(moves) {
    /** @type {Route[]} */
    this.routes = moves.flatMap((move) =>
      [move[1], ...(move[4] ?? [])].map((path) => ({ move, path })),
    );
  }

  /**
   * A capture may be tapped jump by jump, along any of its routes, or by its last square alone.
   * @param {number} square
   * @returns {Move[]} The moves that end here: none yet, the one meant, or several to choose from.
   */
  tap(square) {
    const onward = this.#open().filter(({ path }) => path.includes(square));
    const ending = onward.filter(({ path }) => path.at(-1) === square);
    // A capture that passes through a square is not over just because another one stops there.
    const passing = onward.filter(({ path }) => path.length > 1 && path[0] === square);
    if (ending.length > 0) return [...new Set([...ending, ...passing].map(({ move }) => move))];
    if (onward.length > 0) this.#taps.push(square);
    else this.#taps = this.#taps[0] !== square && this.canMove(square) ? [square] : [];
    return [];
  }

  /**
   * The moves that a text such as `32-28`, `28 19` or `c3d4` can mean.
   * @param {string} text
   * @param {Layout} layout
   */
  typed(text, { squares, lettered }) {
    const names = text.toLowerCase().match(lettered ? /[a-j]\d/g : /[1-9]\d*/g) ?? [];
    const stops = names.map((typed) => squares.findIndex(([, , name]) => name === typed));
    const fitting = this.routes.filter(
      ({ path }) =>
        stops.length > 1 &&
        path[0] === stops[0] &&
        path.at(-1) === stops.at(-1) &&
        restOf(path, stops),
    );
    return [...new Set(fitting.map(({ move }) => move))];
  }

  /** @param {number} square */
  canMove(square) {
    return this.routes.some(({ path }) => path[0] === square);
  }

  /** @returns {NonNullable<Marks["squares"]>} */
  marks() {
    const ends = new Set(this.#open().flatMap(({ path }) => path.slice(-1)));
    return [
      ...this.#taps.map((square) => ({ square, kind: "held" })),
      ...[...ends].map((square) => ({ square, kind: "target" })),
    ];
  }

  /**
   * The routes that fit the taps, each with the part that is still to come.
   * @returns {Route[]}
   */
  #open() {
    return this.routes.flatMap(({ move, path }) => {
      const rest = path[0] === this.#taps[0] && restOf(path, this.#taps);
      return rest ? [{ move, path: rest }] : [];
    });
  }
}

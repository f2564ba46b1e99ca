// The games that a search found, each on a board that starts at the match.

/**
 * @typedef {object} MatchData
 * @property {string} variant
 * @property {string} title
 * @property {string} result
 * @property {string} file
 * @property {number} number
 * @property {Record<number, Pieces | undefined>} setups By ply, where no move leads to the position.
 * @property {Move[]} moves
 * @property {(string | null)[]} numbers What stands before each move.
 * @property {number} ply
 */

const MATCHES_AT_A_TIME = 24;

class Match {
  #ply = 0;
  #list = html("div", { class: "moves" });

  /**
   * @param {MatchData} game
   * @param {Layout} layout
   */
  constructor(game, layout) {
    this.game = game;
    this.board = new Board(layout, { label: say("page-board") });
    this.moves = game.moves.map(([name], ply) => {
      const attributes = { class: ply === game.ply ? "found" : "", tabindex: -1 };
      return button(attributes, () => this.go(ply + 1), `${game.numbers[ply] ?? ""} ${name}`);
    });
    this.#list.append(...this.moves);
    /** @type {[key: string, name: string, sign: string, target: () => number][]} */
    const steps = [
      ["Home", say("found-first"), "«", () => 0],
      ["ArrowLeft", say("found-back"), "‹", () => this.#ply - 1],
      ["Escape", say("found-match"), "●", () => game.ply],
      ["ArrowRight", say("found-forward"), "›", () => this.#ply + 1],
      ["End", say("found-last"), "»", () => game.moves.length],
    ];
    const controls = steps.map(([, title, sign, target]) =>
      button({ class: "control", title, "aria-label": title }, () => this.go(target()), sign),
    );
    const place = say("found-place", { file: game.file, number: game.number });
    this.element = html(
      "section",
      { class: "match card", tabindex: -1 },
      html(
        "header",
        {},
        html("b", {}, game.title),
        html("p", { class: "muted" }, `${place} · ${game.result}`),
      ),
      this.board.element,
      html("div", { class: "controls screen-only" }, ...controls),
      this.#list,
    );
    this.element.addEventListener("keydown", (event) => {
      const step = steps.find(([key]) => key === event.key);
      if (!step || event.altKey) return;
      event.preventDefault();
      this.go(step[3]());
    });
  }

  /** @param {number} wanted */
  go(wanted) {
    const { moves, setups } = this.game;
    const ply = (this.#ply = Math.min(Math.max(wanted, 0), moves.length));
    const pieces = moves
      .slice(0, ply)
      .reduce((pieces, move, index) => setups[index + 1] ?? play(pieces, move), setups[0] ?? "");
    const squares = (moves[ply - 1]?.[1] ?? []).map((square) => ({ square, kind: "last" }));
    const arrows = ply === this.game.ply && moves[ply] ? [{ move: moves[ply], kind: "best" }] : [];
    this.board.show(pieces, { squares, arrows });
    this.moves.forEach((move, index) =>
      move.setAttribute("aria-current", String(index === ply - 1)),
    );
    this.#list.scrollTop = (this.moves[ply - 1]?.offsetTop ?? 0) - this.#list.clientHeight / 3;
  }
}

function showMatches() {
  const { count, layouts } = /** @type {{count: number, layouts: Record<string, Layout>}} */ (
    embedded("found")
  );
  const list = html("main");
  const more = button({ class: "control screen-only" }, add, say("found-more"));
  function add() {
    const end = Math.min(list.childElementCount + MATCHES_AT_A_TIME, count);
    while (list.childElementCount < end) {
      const game = /** @type {MatchData} */ (embedded(`game-${list.childElementCount + 1}`));
      const match = new Match(game, layouts[game.variant]);
      list.append(match.element);
      match.go(game.ply);
    }
    more.hidden = end === count;
  }
  const total = html("p", { class: "muted" }, say("games", { count }));
  document.body.append(html("h1", {}, say("found-title")), total, list, more);
  add();
}

showMatches();

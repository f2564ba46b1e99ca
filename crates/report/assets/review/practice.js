// "Try it yourself": stops before each of one player's errors and asks for a better move.
/* exported Practice */

class Practice {
  /** How many errors have been dealt with. */
  #done = 0;
  #found = 0;
  #isFirstTry = true;
  /** @type {Picker | null} */
  #picker = null;
  #message = html("div", { class: "note card", "aria-live": "polite" });
  #controls = html("div", { class: "controls" });

  /**
   * @param {GameRecord} game
   * @param {Side} side
   * @param {(ply: number) => void} leave Returns to the review, after this many plies.
   */
  constructor(game, side, leave) {
    this.game = game;
    this.errors = game.errorsOf(side);
    this.leave = () => leave(this.#ply() + (this.#picker ? 0 : 1));
    this.board = new Board(game.layout, { flipped: side === 1, label: say("page-board") });
    this.board.onTap((square) => this.#tap(square));
    const stage = html("div", { class: "stage" }, this.board.element, this.#controls);
    this.element = html("div", { class: "play practice screen-only" }, stage, this.#message);
    this.#ask();
  }

  #ply() {
    return this.errors[Math.min(this.#done, this.errors.length - 1)];
  }

  /** @param {"legal" | "good"} kind */
  #moves(kind) {
    return (this.game.played[this.#ply()][kind] ?? []).map((move) => this.game.data.moves[move]);
  }

  #ask() {
    const [game, ply] = [this.game, this.#ply()];
    this.#isFirstTry = true;
    this.#reset();
    const played = say("review-played-here", {
      player: game.entry.players[game.side(ply)],
      move: game.prefix(ply) + game.marked(ply),
    });
    this.#tell("", say("review-find-better"), unbroken(played), say("page-how-to-move"));
    this.#offer(say("page-show-answer"), () =>
      this.#reveal(this.#moves("good")[0], "review-better-is"),
    );
  }

  #reset() {
    this.#picker = new Picker(this.#moves("legal"));
    this.#draw([]);
  }

  /** @param {NonNullable<Marks["squares"]>} squares */
  #draw(squares) {
    const arrows = this.game.errorArrows(this.#ply()).slice(0, 1);
    this.board.show(this.game.pieces(this.#ply()), { squares, arrows });
  }

  /** @param {number} square */
  #tap(square) {
    if (!this.#picker) return;
    const moves = this.#picker.tap(square);
    this.#draw(this.#picker.marks());
    if (moves.length === 1) this.#judge(moves[0]);
    else if (moves.length > 1) {
      const choices = moves.map((move) =>
        button({ class: "control" }, () => this.#judge(move), move[0]),
      );
      this.#tell("", say("page-which-capture"), html("div", { class: "controls" }, ...choices));
    }
  }

  /** @param {Move} move */
  #judge(move) {
    if (this.#moves("good").includes(move)) {
      if (this.#isFirstTry) this.#found++;
      this.#reveal(move, "review-yes");
      return;
    }
    this.#isFirstTry = false;
    this.#reset();
    const isRepeated = move === this.game.move(this.#ply());
    const why = isRepeated ? say("review-same-move") : say("review-not-best");
    this.#tell("wrong", say("review-not", { move: move[0] }), why);
  }

  /**
   * @param {Move} move
   * @param {string} headline The id of a message.
   */
  #reveal(move, headline) {
    const [game, ply] = [this.game, this.#ply()];
    this.#picker = null;
    this.board.show(play(game.pieces(ply), move), {
      squares: move[1].map((square) => ({ square, kind: "detour" })),
    });
    this.board.animate(game.pieces(ply), move);
    const others = this.#moves("good").flatMap((other) => (other === move ? [] : [other[0]]));
    const also =
      others.length > 0 && unbroken(say("review-also-good", { moves: others.join(", ") }));
    this.#tell("best", say(headline, { move: move[0] }), unbroken(game.played[ply].sentence), also);
    const isLast = this.#done + 1 === this.errors.length;
    this.#offer(isLast ? say("review-finish") : say("review-next-error"), () => {
      if (isLast) return this.#finish();
      this.#done++;
      this.#ask();
    });
  }

  #finish() {
    this.#tell(
      "",
      say("review-last-one"),
      say("review-found", { found: this.#found, total: this.errors.length }),
    );
    this.#controls.firstElementChild?.remove();
    this.#controls.querySelector("button")?.focus({ preventScroll: true });
  }

  /**
   * @param {string} label
   * @param {() => void} action
   */
  #offer(label, action) {
    const hadFocus = this.#controls.contains(document.activeElement);
    const first = button({ class: "control" }, action, label);
    this.#controls.replaceChildren(
      first,
      button({ class: "control" }, this.leave, say("review-back")),
    );
    if (hadFocus) first.focus({ preventScroll: true });
  }

  /**
   * @param {string} kind
   * @param {string} headline
   * @param {Child[]} details
   */
  #tell(kind, headline, ...details) {
    const count = html(
      "span",
      { class: "muted" },
      say("review-place", { number: this.#done + 1, total: this.errors.length }),
    );
    this.#message.className = `note card ${kind}`;
    this.#message.replaceChildren(
      html("header", {}, html("strong", {}, headline), count),
      html("div", {}, ...details),
    );
  }
}

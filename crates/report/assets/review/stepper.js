// The board that steps through a game and its better lines, with the note on the move shown.
/* exported Stepper */

const ICONS = {
  first: "M6 5v14M18 5l-8 7 8 7",
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  last: "M18 5v14M6 5l8 7-8 7",
  flip: "M8 20V5M4 9l4-4 4 4M16 4v15M12 15l4 4 4-4",
};

/** @typedef {{from: number, line: Line, played: number}} Detour Some moves of a line, off the game. */

class Stepper {
  /** How many moves of the game have been played. */
  ply = 0;
  /** @type {Detour | null} */
  #detour = null;
  #stage = html("div");
  #board;
  /** @type {(ply: number) => void} */
  onChange = () => {};
  note = html("div", { class: "note card", "aria-live": "polite" });

  /** @param {GameRecord} game */
  constructor(game) {
    this.game = game;
    this.#board = this.#setUp(false);
    this.element = html("div", { class: "stage" }, this.#stage, this.#controls());
  }

  /** @param {number} ply */
  go(ply) {
    const wanted = Math.max(0, Math.min(ply, this.game.played.length));
    const isNext = !this.#detour && wanted === this.ply + 1;
    [this.ply, this.#detour] = [wanted, null];
    this.#draw();
    if (isNext) this.#board.animate(this.game.pieces(wanted - 1), this.game.move(wanted - 1));
  }

  /**
   * @param {string} key
   * @returns {boolean} Whether the key means anything here.
   */
  press(key) {
    /** @type {Record<string, (() => void) | undefined>} */
    const actions = {
      ArrowLeft: () => this.#step(-1),
      ArrowRight: () => this.#step(1),
      Home: () => this.go(0),
      End: () => this.go(Infinity),
      Escape: () => this.go(this.ply),
      b: () => this.#followBest(),
      e: () => this.#nextError(),
      f: () => this.#flip(),
    };
    actions[key]?.();
    return key in actions;
  }

  /** @param {1 | -1} direction */
  #step(direction) {
    if (this.#detour) {
      const { from, line, played } = this.#detour;
      if (played + direction === 0) this.go(this.ply);
      else if (played + direction <= line.moves.length)
        this.#follow(from, line, played + direction);
    } else if (this.game.played.length === 0 && direction > 0) {
      this.#followBest();
    } else {
      this.go(this.ply + direction);
    }
  }

  /**
   * @param {number} from
   * @param {Line} line
   * @param {number} played
   */
  #follow(from, line, played) {
    this.#detour = { from, line, played };
    this.#draw();
    const before = this.game.pieces(from, line.moves.slice(0, played - 1));
    this.#board.animate(before, this.game.data.moves[line.moves[played - 1]]);
  }

  #followBest() {
    const from = this.game.played[this.ply - 1]?.judgement ? this.ply - 1 : this.ply;
    const [best] = this.game.steps[from].lines;
    if (best) this.#follow(from, best, 1);
  }

  #nextError() {
    const errors = this.game.played.flatMap(({ judgement }, ply) => (judgement ? [ply + 1] : []));
    if (errors.length > 0) this.go(errors.find((ply) => ply > this.ply) ?? errors[0]);
  }

  #flip() {
    this.#board = this.#setUp(!this.#board.flipped);
    this.#draw();
  }

  /** @param {boolean} flipped */
  #setUp(flipped) {
    const board = new Board(this.game.layout, { flipped, label: say("page-position") });
    const [top, bottom] = (flipped ? [0, 1] : [1, 0]).map((side) =>
      html("p", { class: "seat" }, disc(side), this.game.entry.players[side]),
    );
    this.#stage.replaceChildren(top, board.element, bottom);
    return board;
  }

  #controls() {
    /** @type {(label: string, key: string, content: Child) => HTMLButtonElement} */
    const control = (label, key, content) =>
      button(
        { class: "control", "aria-label": label, title: label },
        () => this.press(key),
        content,
      );
    /** @param {string} outline */
    const icon = (outline) =>
      svg("svg", { class: "icon", viewBox: "0 0 24 24" }, svg("path", { d: outline }));
    const nextError = control(say("review-next-error"), "e", say("review-error"));
    nextError.disabled = !this.game.played.some((played) => played.judgement);
    return html(
      "div",
      { class: "controls screen-only" },
      control(say("review-first-position"), "Home", icon(ICONS.first)),
      control(say("review-previous-move"), "ArrowLeft", icon(ICONS.back)),
      control(say("review-next-move"), "ArrowRight", icon(ICONS.forward)),
      control(say("review-last-position"), "End", icon(ICONS.last)),
      nextError,
      control(say("review-turn-board"), "f", icon(ICONS.flip)),
    );
  }

  #draw() {
    const { game, ply } = this;
    /** @type {(move: Move, kind: string) => NonNullable<Marks["squares"]>} */
    const trail = (move, kind) => move[1].map((square) => ({ square, kind }));
    if (this.#detour) {
      const moves = this.#detour.line.moves.slice(0, this.#detour.played);
      const squares = trail(game.data.moves[moves[moves.length - 1]], "detour");
      this.#board.show(game.pieces(this.#detour.from, moves), { squares });
    } else if (ply > 0) {
      const { judgement, squares: named = [] } = game.played[ply - 1];
      const squares = [
        ...trail(game.move(ply - 1), judgement ?? "last"),
        ...named.map((square) => ({ square, kind: "named" })),
      ];
      const arrows = judgement
        ? [...game.errorArrows(ply - 1).slice(1), ...game.refutationArrows(ply - 1)]
        : [];
      this.#board.show(game.pieces(ply), { squares, arrows });
    } else {
      const best = game.played.length === 0 ? game.steps[0].lines.slice(0, 1) : [];
      const arrows = best.map((line) => ({ move: game.data.moves[line.moves[0]], kind: "best" }));
      this.#board.show(game.pieces(0), { arrows });
    }
    this.note.className = `note card ${game.played[ply - 1]?.judgement ?? ""}`;
    const scrolled = this.#detour ? this.note.scrollTop : 0;
    this.note.replaceChildren(this.#heading(), html("div", {}, ...this.#remarks()));
    this.note.scrollTop = scrolled;
    this.onChange(ply);
  }

  #heading() {
    const { game, ply } = this;
    const played = game.played[ply - 1];
    const name = played
      ? game.prefix(ply - 1) + game.marked(ply - 1)
      : game.entry.unplayed
        ? say("review-no-moves")
        : say("side-to-move", { side: SIDES[game.side(0)] });
    const label = played?.judgement
      ? say(`judgement-${played.judgement}`)
      : played?.label && say(`review-${played.label}`);
    return html(
      "header",
      {},
      html("strong", {}, name),
      label && html("span", { class: "badge" }, label),
      this.#detour
        ? button({ class: "return" }, () => this.go(ply), say("review-back-to-game"))
        : html("span", { class: "score", title: say("review-score") }, game.steps[ply].score),
    );
  }

  /** @returns {Child[]} */
  #remarks() {
    const { game, ply } = this;
    const played = game.played[ply - 1];
    const words = game.steps[ply].comment;
    const comment = words && html("p", { class: "comment" }, words);
    /** @type {(from: number, label: string) => HTMLElement[]} */
    const choices = (from, label) =>
      game.steps[from].lines.map((line, rank) =>
        this.#line(rank === 0 ? label : say("review-or"), from, line),
      );
    if (!played?.judgement) return [comment, ...choices(ply, say("review-best-from-here"))];
    return [
      unbroken(played.sentence),
      comment,
      played.line.moves.length > 1 && this.#line(say("review-allows"), ply - 1, played.line),
      ...choices(ply - 1, say("review-better")),
    ];
  }

  /**
   * @param {string} label
   * @param {number} from
   * @param {Line} line
   */
  #line(label, from, line) {
    const moves = this.game.lineNames(from, line.moves).map((name, index) => {
      const isShown = this.#detour?.line === line && this.#detour.played === index + 1;
      const attributes = { class: "move", "aria-current": String(isShown) };
      return button(attributes, () => this.#follow(from, line, index + 1), name);
    });
    const heading = html("span", { class: "label" }, label, html("small", {}, line.score));
    return html("div", { class: "line" }, heading, html("span", {}, ...moves));
  }
}

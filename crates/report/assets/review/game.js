// The page of one game: board, moves, graph, scorecard and turning points.
/* exported GamePage, disc, percent, unbroken */

/** @param {number} side */
function disc(side) {
  return html("span", { class: `disc side-${side}`, role: "img", "aria-label": sideName(side) });
}

/** @param {number | null} accuracy */
function percent(accuracy) {
  const format = /** @type {const} */ ({ style: "percent", minimumFractionDigits: 1 });
  const { lang } = document.documentElement;
  return accuracy === null ? "–" : (accuracy / 100).toLocaleString(lang, format);
}

/** A sentence whose moves do not break at their hyphens. */
function unbroken(sentence = "") {
  const words = sentence.split(" ").flatMap((word) => [" ", html("span", {}, word)]);
  return html("p", { class: "sentence" }, ...words.slice(1));
}

/**
 * Scrolls a list, and not the page, to an item that is out of its sight.
 * @param {HTMLElement} list
 * @param {HTMLElement} item
 */
function bringIntoList(list, { offsetTop, offsetLeft, offsetWidth, offsetHeight }) {
  /** @type {(scrolled: number, room: number, centre: number) => number} */
  const towards = (scrolled, room, centre) =>
    centre > scrolled && centre < scrolled + room ? scrolled : centre - room / 2;
  list.scrollTop = towards(list.scrollTop, list.clientHeight, offsetTop + offsetHeight / 2);
  list.scrollLeft = towards(list.scrollLeft, list.clientWidth, offsetLeft + offsetWidth / 2);
}

class GamePage {
  /** @type {Practice | null} */
  #practice = null;
  /** @type {(ply: number) => void} */
  onChange = () => {};

  /** @param {GameRecord} game */
  constructor(game) {
    this.game = game;
    this.stepper = new Stepper(game);
    const { title, details, result } = game.entry;
    const isGame = game.played.length > 0;
    this.play = html("div", { class: "play" }, this.stepper.element, this.stepper.note);
    this.element = html(
      "article",
      { class: isGame ? "game" : "position" },
      html(
        "header",
        {},
        html("h1", {}, title, result && html("span", { class: "result" }, result)),
        html("p", { class: "muted" }, details),
      ),
      this.play,
    );
    if (isGame) this.#addReview();
    this.stepper.go(0);
  }

  /**
   * @param {string} key
   * @returns {boolean} Whether the key means anything here.
   */
  press(key) {
    if (!this.#practice) return this.stepper.press(key);
    if (key === "Escape") this.#practice.leave();
    return key === "Escape";
  }

  #addReview() {
    const graph = new Graph(this.game, (ply) => this.stepper.go(ply));
    const buttons = this.game.played.map(({ judgement }, ply) => {
      const attributes = { class: `move ${judgement ?? ""}` };
      return button(attributes, () => this.stepper.go(ply + 1), this.game.marked(ply));
    });
    const list = this.#moveList(buttons);
    this.stepper.onChange = (ply) => {
      graph.select(ply);
      buttons.forEach((move, index) =>
        move.setAttribute("aria-current", String(index === ply - 1)),
      );
      bringIntoList(list, buttons[Math.max(ply - 1, 0)]);
      this.onChange(ply);
    };
    this.play.append(graph.element, list, this.#invitation());
    this.element.append(this.#scorecard(), this.#turningPoints());
  }

  #invitation() {
    const sides = /** @type {Side[]} */ ([0, 1]).filter(
      (side) => this.game.errorsOf(side).length > 0,
    );
    const buttons = sides.map((side) =>
      button(
        { class: "control" },
        () => this.#practise(side),
        disc(side),
        html("span", {}, this.game.entry.players[side]),
      ),
    );
    return html(
      "div",
      { class: "invitation screen-only" },
      sides.length > 0 && html("b", {}, say("review-try-as")),
      ...buttons,
    );
  }

  /** @param {Side} side */
  #practise(side) {
    this.#practice = new Practice(this.game, side, (ply) => {
      this.#practice?.element.remove();
      this.#practice = null;
      this.element.classList.remove("practising");
      this.stepper.go(ply);
    });
    this.element.classList.add("practising");
    this.play.before(this.#practice.element);
    scrollTo(0, 0);
  }

  /** @param {HTMLElement[]} buttons */
  #moveList(buttons) {
    const list = html("div", { class: "moves card" });
    buttons.forEach((move, ply) => {
      if (ply === 0 || this.game.opensMove(ply)) {
        const number = html("span", { class: "muted" }, `${this.game.moveNumber(ply)}.`);
        list.append(html("div", {}, number, !this.game.opensMove(ply) && html("span", {}, "…")));
      }
      list.lastElementChild?.append(move);
    });
    return list;
  }

  #scorecard() {
    const { players, tallies } = this.game.entry;
    const cards = tallies.map((tally, side) => {
      const shots = this.game.data.missedShots
        .filter((ply) => this.game.side(ply) === side)
        .map((ply) =>
          button(
            { class: "move link" },
            () => this.#jumpTo(ply),
            say("review-move-number", { number: this.game.moveNumber(ply) }),
          ),
        );
      /** @type {(kind: string, count: number) => HTMLElement} */
      const row = (kind, count) =>
        html(
          "li",
          { class: count > 0 ? kind : "none" },
          html("b", {}, String(count)),
          say(`review-count-${kind}`, { count }),
        );
      const missed = row("shot", tally.missedShots);
      missed.append(...shots);
      const counts = html(
        "ul",
        {},
        row("inaccuracy", tally.errors[0]),
        row("mistake", tally.errors[1]),
        row("blunder", tally.errors[2]),
        missed,
      );
      const accuracy = html(
        "span",
        { class: "accuracy" },
        percent(tally.accuracy),
        html("small", {}, say("review-accuracy").toLowerCase()),
      );
      const heading = html("header", {}, html("strong", {}, disc(side), players[side]), accuracy);
      return html("div", { class: "card" }, heading, counts, phaseTable(tally));
    });
    return html(
      "section",
      { class: "scorecard" },
      html("h2", {}, say("review-the-players")),
      html("div", {}, ...cards),
    );
  }

  #turningPoints() {
    const cards = this.game.data.turningPoints.map((ply) => this.#turningPoint(ply));
    return html(
      "section",
      { class: "turning-points" },
      html("h2", {}, say("review-turning-points")),
      html(
        "p",
        { class: "muted" },
        cards.length > 0 ? say("review-legend") : say("review-no-errors"),
      ),
      html("div", {}, ...cards),
    );
  }

  /** @param {number} ply */
  #turningPoint(ply) {
    const { game } = this;
    const { judgement, sentence, line } = game.played[ply];
    const name = game.prefix(ply) + game.marked(ply);
    const diagram = new Board(game.layout, {
      small: true,
      label: say("review-position-before", { move: name }),
    });
    const squares = (game.played[ply].squares ?? []).map((square) => ({ square, kind: "named" }));
    diagram.show(game.pieces(ply), { squares, arrows: game.errorArrows(ply) });
    /** @type {(label: string, line: Line) => HTMLElement} */
    const written = (label, { moves, score }) => {
      const names = game.lineNames(ply, moves).flatMap((move) => [html("span", {}, move), " "]);
      return html(
        "p",
        { class: "written" },
        html("b", {}, `${say("review-labelled", { label })} `),
        ...names,
        html("span", {}, `(${score})`),
      );
    };
    return html(
      "figure",
      { class: `card ${judgement}` },
      html(
        "header",
        {},
        disc(game.side(ply)),
        html("strong", {}, name),
        html("span", { class: "badge" }, say(`judgement-${judgement}`)),
      ),
      button({ title: say("review-show-on-board") }, () => this.#jumpTo(ply), diagram.element),
      html(
        "figcaption",
        {},
        unbroken(sentence),
        line.moves.length > 1 && written(say("review-allows"), line),
        written(say("review-better"), game.steps[ply].lines[0]),
      ),
    );
  }

  /** @param {number} ply */
  #jumpTo(ply) {
    this.stepper.go(ply + 1);
    this.play.scrollIntoView();
  }
}

/** @param {Tally} tally */
function phaseTable(tally) {
  /** @type {(tag: "th" | "td", cells: string[]) => HTMLElement} */
  const row = (tag, cells) => html("tr", {}, ...cells.map((cell) => html(tag, {}, cell)));
  const rows = tally.phases.map(({ accuracy, errors }, phase) =>
    row("td", [
      say(`phase-${PHASES[phase]}`),
      percent(accuracy),
      accuracy === null ? "–" : String(errors),
    ]),
  );
  return html(
    "table",
    {},
    row("th", [say("review-phase"), say("review-accuracy"), say("review-errors")]),
    ...rows,
  );
}

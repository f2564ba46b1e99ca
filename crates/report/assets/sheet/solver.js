// One puzzle being solved.
/* exported Solver */

/**
 * @typedef {object} Choice A legal move of the solver. The first of a turn is the solution's.
 * @property {Move} move
 * @property {"right" | "harmless" | "wrong"} verdict
 * @property {Move[]} answer The defence to a right move, or what follows a wrong one.
 * @property {string | null} why Unless it is right.
 * @property {number | null} next The turn that follows, unless the puzzle ends.
 *
 * @typedef {object} Turn
 * @property {Choice[]} choices
 * @property {Record<number, string | undefined>} forbidden By square, why that piece may not move.
 *
 * @typedef {object} PuzzleData
 * @property {string} id
 * @property {number[]} ticket What stands for it in a result.
 * @property {string} variant
 * @property {Pieces} start
 * @property {Side} side
 * @property {boolean} opens Whether the solver's moves carry the numbers.
 * @property {boolean} flipped
 * @property {boolean} isOpenEnded Whether any of several moves will do.
 * @property {string} task
 * @property {string[]} remarks
 * @property {Turn[]} turns
 */

/** The pause that lets a pupil see a move before the next one starts. */
const PAUSE_MILLISECONDS = 450;
/** A pupil who does nothing for longer has left the page open. */
const LONGEST_THOUGHT_SECONDS = 600;

class Solver {
  /** @type {Move[]} */
  #played = [];
  #turn;
  #picker = new Picker([]);
  /** For the move now wanted. */
  #hints = 0;
  #since = Date.now();
  #message = html("div", { class: "message card", "aria-live": "polite" });
  #typed = html("input", { autocomplete: "off", autocapitalize: "off", spellcheck: "false" });
  /** Each keeps its place, so that a second tap never lands on another. */
  #buttons = {
    onward: button({ class: "control primary" }, () => this.#goOn()),
    hint: button({ class: "control" }, () => this.#hint(), say("solve-hint")),
    giveUp: button({ class: "control" }, () => this.#giveUp(), say("page-show-answer")),
  };
  /** @type {(seconds: number, change: (attempt: Attempt) => void) => Attempt | null} */
  onNote = () => null;
  onNext = () => {};

  /**
   * @param {number} number
   * @param {PuzzleData} puzzle
   * @param {Layout} layout
   */
  constructor(number, puzzle, layout) {
    this.puzzle = puzzle;
    this.side = SIDES[puzzle.side];
    this.#turn = puzzle.turns[0];
    this.board = new Board(layout, { flipped: puzzle.flipped, label: say("page-board") });
    this.board.onTap((square) => this.#tap(square));
    const disc = html("span", { class: `disc side-${puzzle.side}` });
    const about = `${say("solve-puzzle", { number })} · ${say(`variant-${puzzle.variant}`)}`;
    const controls = html("div", { class: "controls" }, ...Object.values(this.#buttons));
    this.element = html(
      "section",
      { class: "solver" },
      html("header", {}, html("p", { class: "muted" }, about), html("h2", {}, disc, puzzle.task)),
      this.board.element,
      html("div", { class: "panel" }, controls, this.#message, this.#form(layout)),
    );
    this.#restart();
  }

  /**
   * Starts the clock, now that the puzzle is in sight.
   * @param {boolean} isTyping
   */
  resume(isTyping) {
    this.#since = Date.now();
    if (isTyping) this.#typed.focus();
  }

  get #state() {
    return this.element.dataset.state;
  }

  /** @param {Layout} layout */
  #form({ lettered, size }) {
    const example = lettered ? "c3-d4" : size === 10 ? "32-28" : "11-15";
    const label = say("solve-type", { example });
    this.#typed.placeholder = label;
    this.#typed.setAttribute("aria-label", label);
    const form = html("form", {}, this.#typed);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (this.#state !== "busy") this.#type(this.#typed.value.trim());
    });
    return form;
  }

  /** @param {"move" | "busy" | "retry" | "done"} state What the page waits for. */
  #enter(state) {
    const { onward, hint, giveUp } = this.#buttons;
    const hadFocus = this.element.querySelector("button:focus-visible") !== null;
    this.element.dataset.state = state;
    onward.textContent = state === "done" ? say("solve-next") : say("solve-try-again");
    onward.disabled = state === "move" || state === "busy";
    hint.disabled = giveUp.disabled = state !== "move";
    if (hadFocus) this.#typed.focus();
  }

  /** @param {(attempt: Attempt) => void} change */
  #note(change) {
    const seconds = Math.min(Math.max(Date.now() - this.#since, 0) / 1000, LONGEST_THOUGHT_SECONDS);
    this.#since = Date.now();
    return this.onNote(seconds, change);
  }

  /**
   * @param {string} kind
   * @param {string} headline
   * @param {Child[]} details
   */
  #tell(kind, headline, ...details) {
    this.#message.className = `message card ${kind}`;
    this.#message.replaceChildren(html("strong", {}, headline), html("div", {}, ...details));
  }

  /** @param {Turn} turn */
  #beginTurn(turn) {
    if (turn !== this.#turn) this.#hints = 0;
    this.#turn = turn;
    this.#picker = new Picker(turn.choices.map((choice) => choice.move));
    this.#enter("move");
    this.#drawTurn();
  }

  #drawTurn() {
    const { move } = this.#turn.choices[0];
    const squares = this.#picker.marks();
    if (this.#hints > 0) squares.unshift({ square: move[1][0], kind: "best" });
    this.#draw(this.#played, { squares, arrows: this.#hints > 1 ? [{ move, kind: "best" }] : [] });
  }

  /**
   * @param {Move[]} moves
   * @param {Marks} marks
   */
  #draw(moves, { squares = [], arrows = [] } = {}) {
    const trail = (moves.at(-1)?.[1] ?? []).map((square) => ({ square, kind: "last" }));
    this.board.show(moves.reduce(play, this.puzzle.start), {
      squares: [...trail, ...squares],
      arrows,
    });
  }

  /** @param {Move[]} moves The last of them slides in. */
  #slide(moves) {
    this.#draw(moves);
    return this.board.animate(
      moves.slice(0, -1).reduce(play, this.puzzle.start),
      moves[moves.length - 1],
    );
  }

  /** @param {Move[]} line Played one move at a time after the moves so far. */
  async #playOut(line) {
    this.#enter("busy");
    for (let count = 1; count <= line.length; count++) {
      const sliding = this.#slide([...this.#played, ...line.slice(0, count)]);
      const pause = count < line.length ? PAUSE_MILLISECONDS : 0;
      await new Promise((resolve) => setTimeout(resolve, sliding + pause));
    }
  }

  /** @param {number} square */
  #tap(square) {
    if (this.#state === "retry") return this.#goOn();
    if (this.#state !== "move") return;
    const wasHolding = this.#picker.marks().length > 0;
    const meant = this.#picker.tap(square);
    this.#drawTurn();
    if (meant.length > 0) return this.#choose(meant);
    const piece = this.#played.reduce(play, this.puzzle.start)[square].toLowerCase();
    if (piece === "wb"[1 - this.puzzle.side] && !wasHolding) {
      this.#tell("", say("solve-your-move"), say("solve-own-pieces", { side: this.side }));
    } else if (piece === "wb"[this.puzzle.side] && !this.#picker.canMove(square)) {
      const why = this.#turn.forbidden[square] ?? say("solve-try-another");
      this.#tell("", say("solve-cannot-move"), why);
    }
  }

  /** @param {string} text Nothing stands for the first button, or for the only move. */
  #type(text) {
    this.#typed.value = "";
    if (this.#state !== "move") {
      const triesAgain = text !== "" && this.#state === "retry";
      this.#goOn();
      if (!triesAgain) return;
    }
    const { choices } = this.#turn;
    const meant = this.#picker.typed(text, this.board.layout);
    if (meant.length > 0) this.#choose(meant);
    else if (text) this.#tell("", say("solve-your-move"), say("solve-no-such-move", { text }));
    else if (choices.length === 1) this.#try(choices[0]);
  }

  /** @param {Move[]} meant */
  #choose(meant) {
    const choices = this.#turn.choices.filter((choice) => meant.includes(choice.move));
    if (choices.length === 1) return this.#try(choices[0]);
    const options = choices.map((choice) =>
      button({ class: "control" }, () => this.#try(choice), choice.move[0]),
    );
    this.#tell("", say("page-which-capture"), ...options);
  }

  /** @param {Choice} choice */
  async #try({ move, verdict, answer, why, next }) {
    const values = { move: move[0], side: this.side, reply: answer[0]?.[0] };
    if (verdict === "harmless") {
      this.#tell("", say("solve-good-too", values), why);
      this.#beginTurn(this.#turn);
    } else if (verdict === "wrong") {
      this.#note((attempt) => attempt.wrongMoves.push(move[0]));
      this.#tell("wrong", say("solve-wrong", values), why);
      await this.#playOut([move, ...answer]);
      this.#enter("retry");
    } else if (next === null) {
      this.#tell("best", say("solve-right", values));
      await this.#finish("solved", [move, ...answer]);
    } else {
      this.#note(() => {});
      this.#tell("best", say("solve-right", values));
      await this.#playOut([move, ...answer]);
      this.#played.push(move, ...answer);
      this.#tell("best", say("solve-right", values), say("solve-carry-on", values));
      this.#beginTurn(this.puzzle.turns[next]);
    }
  }

  #goOn() {
    if (this.#state === "done") return this.onNext();
    this.#tell("", say("solve-your-move"), say("solve-look-again"));
    this.#beginTurn(this.#turn);
  }

  /** The piece, then the move. A forced move is no secret, and costs nothing. */
  #hint() {
    const [{ move }, other] = this.#turn.choices;
    this.#hints += other ? 1 : 2;
    if (other) {
      this.#note((attempt) => {
        attempt.hints += 1;
        attempt.wasShown ||= this.#hints > 1;
      });
    }
    const values = { square: this.board.layout.squares[move[1][0]][2], move: move[0] };
    const hint = this.#hints > 1 ? say("solve-hint-move", values) : say("solve-hint-piece", values);
    this.#tell("", say("solve-hint"), hint);
    this.#drawTurn();
  }

  #giveUp() {
    const line = [];
    /** @type {Turn | undefined} */
    let turn = this.#turn;
    while (turn) {
      /** @type {Choice} */
      const { move, answer, next } = turn.choices[0];
      line.push(move, ...answer);
      turn = next === null ? undefined : this.puzzle.turns[next];
    }
    this.#tell("", say("solve-finished-shown"), line.map(([name]) => name).join(" "));
    this.#finish("shown", line);
  }

  /**
   * @param {"solved" | "shown"} ending
   * @param {Move[]} line The moves that are left.
   */
  async #finish(ending, line) {
    const attempt = this.#note((attempt) => {
      attempt.ending = ending;
      attempt.wasShown ||= ending === "shown";
    });
    await this.#playOut(line);
    this.#played.push(...line);
    const remarks = [this.#otherWays(), ...this.puzzle.remarks];
    this.#tell(
      ending === "shown" ? "" : "best",
      say(`solve-finished-${attempt ? outcomeOf(attempt) : ending}`),
      html("p", {}, ...this.#played.map((_, ply) => this.#replayButton(ply))),
      ...remarks.map((remark) => remark && html("p", { class: "muted" }, remark)),
      button({ class: "control" }, () => this.#restart(), say("solve-once-more")),
    );
    this.#enter("done");
  }

  #otherWays() {
    const others = this.#turn.choices
      .filter(({ move, verdict }) => verdict === "right" && move !== this.#played[0])
      .map(({ move }) => move[0]);
    const hasAny = this.puzzle.isOpenEnded && others.length > 0;
    return hasAny && say("also-right", { moves: others.join(", ") });
  }

  /** @param {number} ply */
  #replayButton(ply) {
    const turns = ply + (this.puzzle.opens ? 0 : 1);
    const number = turns % 2 === 0 ? `${turns / 2 + 1}.\u00a0` : ply === 0 ? "1…\u00a0" : "";
    const replay = () => this.#slide(this.#played.slice(0, ply + 1));
    return button({ class: "move" }, replay, number + this.#played[ply][0]);
  }

  #restart() {
    [this.#played, this.#hints, this.#since] = [[], 0, Date.now()];
    this.#beginTurn(this.puzzle.turns[0]);
    this.#tell("", say("solve-your-move"), say("page-how-to-move"));
  }
}

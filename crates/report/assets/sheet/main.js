// The pupil's name, the list of puzzles, and how each went.

/**
 * @typedef {object} SheetData
 * @property {string} id
 * @property {string} title
 * @property {Record<string, Layout>} layouts
 * @property {PuzzleData[]} puzzles
 */

const OUTCOMES = ["solved", "helped", "shown"];
/** In the place of a puzzle's index. */
const RESULT = -1;

class Worksheet {
  #sheet = /** @type {SheetData} */ (embedded("sheet-data"));
  #journal = new Journal(this.#sheet.id);
  #current = 0;
  /**
   * By index, so that a look at another puzzle does not start this one again.
   * @type {Solver[]}
   */
  #solvers = [];
  #name = html("input", { autocomplete: "name", maxlength: 60 });
  #stage = html("main");
  #progress = html("nav", { class: "progress", "aria-label": say("solve-puzzles") });

  start() {
    const name = html("label", { class: "name" }, say("solve-your-name"), this.#name);
    const header = html("header", {}, html("h1", {}, this.#sheet.title), name);
    document.body.append(header, this.#stage, this.#progress);
    this.#name.value = this.#journal.name;
    this.#name.addEventListener("input", () => {
      this.#journal.name = this.#name.value;
      this.#refresh();
    });
    addEventListener("storage", () => {
      this.#name.value = this.#journal.name;
      this.#refresh();
    });
    this.#open(this.#firstUntried(0));
  }

  /** The outcome of the first attempt at each puzzle, once that is over. */
  #outcomes() {
    const attemptsAt = this.#journal.attempts();
    return this.#sheet.puzzles.map(({ id }) => attemptsAt(id).map(outcomeOf)[0] ?? null);
  }

  /**
   * The first puzzle without an outcome, going round from `from`, or else the result.
   * @param {number} from
   */
  #firstUntried(from) {
    const untried = this.#outcomes().flatMap((outcome, index) => (outcome ? [] : [index]));
    return untried.find((index) => index >= from) ?? untried[0] ?? RESULT;
  }

  /** @param {number} index */
  #open(index) {
    const isTyping = this.#stage.querySelector(":focus-visible") !== null;
    this.#current = index;
    if (index !== RESULT) {
      const solver = (this.#solvers[index] ??= this.#newSolver(index));
      this.#stage.replaceChildren(solver.element);
      solver.resume(isTyping);
    }
    this.#refresh();
    if (index === RESULT && !this.#journal.name) this.#name.focus();
    scrollTo(0, 0);
  }

  /** @param {number} index */
  #newSolver(index) {
    const puzzle = this.#sheet.puzzles[index];
    const solver = new Solver(index + 1, puzzle, this.#sheet.layouts[puzzle.variant]);
    solver.onNote = (seconds, change) => {
      const attempt = this.#journal.note(puzzle.id, seconds, change);
      this.#refresh();
      return attempt;
    };
    solver.onNext = () => this.#open(this.#firstUntried(index + 1));
    return solver;
  }

  #refresh() {
    const outcomes = this.#outcomes();
    if (this.#current === RESULT) this.#stage.replaceChildren(this.#result(outcomes));
    const chips = outcomes.map((outcome, index) => {
      const name = say("solve-puzzle", { number: index + 1 });
      const attributes = {
        class: `chip ${outcome ?? ""}`,
        "aria-label": outcome ? `${name}, ${say(`solve-outcome-${outcome}`)}` : name,
        "aria-current": String(index === this.#current),
      };
      return button(attributes, () => this.#open(index), String(index + 1));
    });
    const legend = OUTCOMES.map((outcome) => {
      const count = html("b", {}, String(outcomes.filter((it) => it === outcome).length));
      return html("span", { class: outcome }, count, ` ${say(`solve-outcome-${outcome}`)}`);
    });
    const links = html(
      "span",
      { class: "links" },
      button({}, () => this.#open(RESULT), say("solve-result")),
      button({}, () => this.#reset(), say("solve-start-again")),
    );
    this.#progress.replaceChildren(html("div", {}, ...chips), html("p", {}, ...legend, links));
  }

  /** @param {(Outcome | null)[]} outcomes */
  #result(outcomes) {
    const solved = outcomes.filter((outcome) => outcome === "solved").length;
    const score = say("solve-score", { solved, count: outcomes.length });
    return html(
      "section",
      { class: "end card" },
      html("h2", {}, outcomes.includes(null) ? say("solve-result") : say("solve-all-done")),
      html("p", {}, score),
      resultCard(this.#sheet, this.#journal, score),
      html("p", { class: "muted" }, say("solve-play-again")),
    );
  }

  #reset() {
    if (!confirm(say("solve-forget"))) return;
    this.#journal.forget();
    this.#solvers = [];
    this.#open(0);
  }
}

new Worksheet().start();

// One reviewed game, as `page_data.rs` writes it, and the names of its moves.
/* exported GameRecord, MARKS, PHASES */

/**
 * Scores and expected results are White's. Moves are indexes into the game's `moves`.
 * @typedef {"inaccuracy" | "mistake" | "blunder"} Judgement
 * @typedef {{score: string, moves: number[]}} Line
 *
 * @typedef {object} Played
 * @property {Line} line The move, then for an error what it allows.
 * @property {"book" | "forced" | null} [label] Why it is not judged.
 * @property {Judgement} [judgement]
 * @property {string} [sentence]
 * @property {number[]} [squares] Those that the sentence names.
 * @property {number[]} [legal] For an error, the moves that there were.
 * @property {number[]} [good] Those of them that would have done, the best first.
 *
 * @typedef {object} Step A position of the game.
 * @property {Side} side
 * @property {Pieces} [setup] The position, where no move leads to it.
 * @property {number} expected
 * @property {string} score
 * @property {Line[]} lines
 * @property {string} [comment] What the file says of it.
 * @property {Played} [played]
 *
 * @typedef {object} Tally
 * @property {number | null} accuracy
 * @property {number[]} errors Inaccuracies, mistakes and blunders.
 * @property {{accuracy: number | null, errors: number}[]} phases
 * @property {number} missedShots
 *
 * @typedef {object} GameData
 * @property {[number: number, opens: boolean]} firstMove Its number, and whether it starts a pair.
 * @property {Move[]} moves
 * @property {Step[]} steps
 * @property {{ply: number, phase: number}[]} phases Where each begins.
 * @property {number[]} turningPoints
 * @property {number[]} missedShots
 *
 * @typedef {object} Entry A row of the index.
 * @property {string} variant
 * @property {[string, string]} players
 * @property {string} title
 * @property {boolean} namesBlackFirst
 * @property {string} details
 * @property {string} result
 * @property {number} plies
 * @property {boolean} unplayed A game without moves, such as a forfeit.
 * @property {[Tally, Tally]} tallies
 * @property {number[]} outline White's expected result at intervals, in hundredths.
 */

const MARKS = { inaccuracy: "?!", mistake: "?", blunder: "??" };
const PHASES = ["opening", "middlegame", "endgame"];

class GameRecord {
  /**
   * @param {number} number From 1.
   * @param {Entry} entry
   * @param {Layout} layout
   */
  constructor(number, entry, layout) {
    this.number = number;
    this.entry = entry;
    this.layout = layout;
    this.data = /** @type {GameData} */ (embedded(`game-${number}-data`));
    this.steps = this.data.steps;
    /** The moves of the game. */
    this.played = this.steps.flatMap((step) => step.played ?? []);
    let pieces = "";
    /** The pieces before each move, and after the last. */
    this.positions = this.steps.map(
      ({ setup }, ply) => (pieces = setup ?? play(pieces, this.move(ply - 1))),
    );
  }

  /** @param {number} ply From 0. */
  move(ply) {
    return this.data.moves[this.played[ply].line.moves[0]];
  }

  /**
   * The pieces after some moves of the game, and then some of a line.
   * @param {number} ply
   * @param {number[]} line
   */
  pieces(ply, line = []) {
    return line.map((move) => this.data.moves[move]).reduce(play, this.positions[ply]);
  }

  /** @param {number} ply */
  side(ply) {
    return this.steps[ply].side;
  }

  /** @param {number} ply */
  opensMove(ply) {
    return (ply % 2 === 0) === this.data.firstMove[1];
  }

  /** @param {number} ply */
  moveNumber(ply) {
    return Math.floor((ply + (this.opensMove(0) ? 0 : 1)) / 2) + this.data.firstMove[0];
  }

  /**
   * `12.` or `12…`
   * @param {number} ply
   */
  prefix(ply) {
    return `${this.moveNumber(ply)}${this.opensMove(ply) ? "." : "…"}\u00a0`;
  }

  /**
   * `31-27??`
   * @param {number} ply
   */
  marked(ply) {
    const { judgement } = this.played[ply];
    return this.move(ply)[0] + (judgement ? MARKS[judgement] : "");
  }

  /**
   * The moves of a line, with their numbers.
   * @param {number} ply
   * @param {number[]} line
   */
  lineNames(ply, line) {
    return line.map((move, index) => {
      const numbered = index === 0 || this.opensMove(ply + index);
      return (numbered ? this.prefix(ply + index) : "") + this.data.moves[move][0];
    });
  }

  /**
   * The plies, from 0, in which a side erred.
   * @param {number} side
   */
  errorsOf(side) {
    return this.played.flatMap(({ judgement }, ply) =>
      judgement && this.side(ply) === side ? [ply] : [],
    );
  }

  /**
   * The opponent's reply to an error, and what follows it by force.
   * @param {number} ply
   */
  refutationArrows(ply) {
    const line = this.played[ply].line.moves.map((move) => this.data.moves[move]);
    const free = line.findIndex(([, , victims], index) => index > 0 && index % 2 === 0 && !victims);
    return line.flatMap((move, index) =>
      index % 2 === 1 && (free < 0 || index < free)
        ? [{ move, kind: index > 1 ? "refutation later" : "refutation" }]
        : [],
    );
  }

  /**
   * The move played and the better one, if the move was an error.
   * @param {number} ply
   */
  errorArrows(ply) {
    const { played, lines } = this.steps[ply];
    if (!played?.judgement) return [];
    return [
      { move: this.move(ply), kind: played.judgement },
      { move: this.data.moves[lines[0].moves[0]], kind: "best" },
    ];
  }
}

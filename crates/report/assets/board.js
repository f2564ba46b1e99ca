// Draws a board and the moves on it. It knows no rules: every move comes ready-made with the page.
/* exported Board, play */

/**
 * A variant's board. Squares are indexes into `squares`.
 * @typedef {object} Layout
 * @property {number} size
 * @property {boolean} lettered
 * @property {[row: number, column: number, name: string][]} squares
 *
 * @typedef {string} Pieces A letter per square: `w` or `b` for a man, a capital for a king, or `.`.
 * @typedef {0 | 1} Side White, Black.
 * @typedef {[name: string, path: number[], victims?: number[], crowns?: boolean, otherPaths?: number[][]]} Move
 *
 * @typedef {object} Marks Each `kind` is a class in the style sheet.
 * @property {{square: number, kind: string}[]} [squares]
 * @property {{move: Move, kind: string}[]} [arrows]
 */

const JUMP_MILLISECONDS = 190;
/**
 * The rows, and the playing squares along a row, that a key moves by.
 * @type {Record<string, number[] | undefined>}
 */
const ARROW_KEYS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * @param {Pieces} pieces
 * @param {Move} move
 * @returns {Pieces}
 */
function play(pieces, [, path, victims = [], crowns]) {
  const squares = [...pieces];
  const mover = squares[path[0]];
  for (const square of [path[0], ...victims]) squares[square] = ".";
  squares[path[path.length - 1]] = crowns ? mover.toUpperCase() : mover;
  return squares.join("");
}

class Board {
  #tints = svg("g");
  #pieces = svg("g");
  #arrows = svg("g");

  /**
   * A small board is a diagram, which has its numbers round the edge.
   * @param {Layout} layout
   * @param {{flipped?: boolean, small?: boolean, label: string}} options
   */
  constructor(layout, { flipped = false, small = false, label }) {
    this.layout = layout;
    this.flipped = flipped;
    const framed = small || layout.lettered;
    const margin = !framed ? 0.06 : layout.size * (small ? 0.06 : 0.04);
    const [corner, side] = [-margin, layout.size + 2 * margin];
    this.element = svg(
      "svg",
      {
        class: small ? "board small" : "board",
        viewBox: `${corner} ${corner} ${side} ${side}`,
        role: "img",
        "aria-label": label,
      },
      svg("rect", { class: "frame", x: corner, y: corner, width: side, height: side, rx: 0.12 }),
      ...this.#squares(),
      this.#tints,
      this.#pieces,
      framed ? this.#edgeLabels(margin) : this.#squareLabels(),
      this.#arrows,
    );
  }

  /**
   * @param {Pieces} pieces
   * @param {Marks} marks
   */
  show(pieces, { squares = [], arrows = [] } = {}) {
    const standing = [...pieces].flatMap((letter, square) =>
      letter === "." ? [] : [this.#piece(letter, square)],
    );
    this.#pieces.replaceChildren(...standing);
    this.#tints.replaceChildren(...squares.map(({ square, kind }) => this.#tile(square, kind)));
    this.#arrows.replaceChildren(...arrows.map(({ move, kind }) => this.#arrow(move[1], kind)));
  }

  /**
   * Slides in the move that led to the pieces shown.
   * @param {Pieces} before
   * @param {Move} move
   * @returns {number} The milliseconds that it takes.
   */
  animate(before, [, path, victims = []]) {
    const mover = this.#pieces.querySelector(`[data-square="${path[path.length - 1]}"]`);
    if (!mover || matchMedia("(prefers-reduced-motion: reduce)").matches) return 0;
    const duration = JUMP_MILLISECONDS * (path.length - 1);
    for (const square of victims) {
      const ghost = this.#piece(before[square], square);
      ghost.removeAttribute("data-square");
      this.#pieces.append(ghost);
      const fading = ghost.animate({ opacity: [1, 0.6, 0] }, { duration, fill: "forwards" });
      fading.onfinish = () => ghost.remove();
    }
    this.#pieces.append(mover);
    mover.animate({ transform: path.map((square) => this.#translation(square)) }, duration);
    return duration;
  }

  /**
   * Lays a button over every playing square. Tab stops at one of them, and the arrows move on.
   * @param {(square: number) => void} action
   */
  onTap(action) {
    this.element.setAttribute("role", "group");
    const tiles = this.layout.squares.map(([, , name], square) => {
      const tile = this.#tile(square, "tap");
      tile.setAttribute("role", "button");
      tile.setAttribute("aria-label", name);
      tile.addEventListener("click", () => action(square));
      tile.addEventListener("keydown", (event) => {
        const step = ARROW_KEYS[event.key];
        if (step) stopAt(this.#neighbour(square, step)).focus();
        else if (event.key === "Enter" || event.key === " ") action(square);
        else return;
        event.preventDefault();
      });
      return tile;
    });
    /** @type {(stop: number) => SVGElement} */
    const stopAt = (stop) => {
      tiles.forEach((tile, square) => tile.setAttribute("tabindex", square === stop ? "0" : "-1"));
      return tiles[stop];
    };
    stopAt(Math.floor(tiles.length / 2));
    this.element.append(...tiles);
  }

  /**
   * The square that an arrow key leads to, or the same at the edge.
   * @param {number} square
   * @param {number[]} step
   */
  #neighbour(square, [down, across]) {
    /** @type {(square: number) => number[]} */
    const place = (square) => {
      const [x, y] = this.#centre(square);
      return [Math.floor(y), Math.floor(x / 2)];
    };
    const [row, pair] = place(square);
    const wanted = String([row + down, pair + across]);
    const found = this.layout.squares.findIndex((_, other) => String(place(other)) === wanted);
    return found < 0 ? square : found;
  }

  /** @param {number} square */
  #centre(square) {
    const [row, column] = this.layout.squares[square];
    return [this.#turned(column), this.#turned(row)];
  }

  /** @param {number} line A row or a column. */
  #turned(line) {
    return this.flipped ? this.layout.size - line - 0.5 : line + 0.5;
  }

  /** @param {number} square */
  #translation(square) {
    const [x, y] = this.#centre(square);
    return `translate(${x}px, ${y}px)`;
  }

  #squares() {
    const { size, squares } = this.layout;
    const outlines = squares.map((_, square) => `M${this.#centre(square)}m-.5-.5h1v1h-1z`);
    return [
      svg("rect", { class: "light", width: size, height: size }),
      svg("path", { class: "dark", d: outlines.join("") }),
    ];
  }

  #squareLabels() {
    const labels = this.layout.squares.map(([, , name], square) => {
      const [x, y] = this.#centre(square);
      return svg("text", { x: x - 0.47, y: y - 0.29 }, name);
    });
    return svg("g", { class: "numbers" }, ...labels);
  }

  /** @param {number} margin */
  #edgeLabels(margin) {
    const { size, squares, lettered } = this.layout;
    const [near, far] = [-margin / 2, size + margin / 2];
    const group = svg("g", { class: "edges", "font-size": margin * 0.62 });
    /** @type {(x: number, y: number, text: string) => void} */
    const label = (x, y, text) => group.append(svg("text", { x, y, dy: "0.36em" }, text));
    if (lettered) {
      for (let line = 0; line < size; line++) {
        label(this.#turned(line), far, "abcdefghij"[line]);
        label(near, this.#turned(line), String(size - line));
      }
      return group;
    }
    squares.forEach(([, , name], square) => {
      const [x, y] = this.#centre(square);
      if (y < 1 || y > size - 1) label(x, y < 1 ? near : far, name);
      else if (x < 1 || x > size - 1) label(x < 1 ? near : far, y, name);
    });
    return group;
  }

  /**
   * @param {number} square
   * @param {string} kind
   */
  #tile(square, kind) {
    const [x, y] = this.#centre(square);
    return svg("rect", { class: `tile ${kind}`, x: x - 0.5, y: y - 0.5, width: 1, height: 1 });
  }

  /**
   * @param {string} letter
   * @param {number} square
   */
  #piece(letter, square) {
    const side = letter.toLowerCase() === "w" ? "white" : "black";
    const crown = "M-.19.14h.38l.04-.26-.13.1-.1-.18-.1.18-.13-.1z";
    const isKing = letter !== letter.toLowerCase();
    const piece = svg(
      "g",
      { class: `piece ${side}`, "data-square": square },
      svg("circle", { class: "shadow", r: 0.38, cy: 0.04 }),
      svg("circle", { class: "face", r: 0.38 }),
      isKing
        ? svg("path", { class: "crown", d: crown })
        : svg("circle", { class: "ring", r: 0.25 }),
    );
    piece.style.transform = this.#translation(square);
    return piece;
  }

  /**
   * @param {number[]} path
   * @param {string} kind
   */
  #arrow(path, kind) {
    const points = path.map((square) => this.#centre(square));
    const [[x0, y0], [x1, y1]] = points.slice(-2);
    const angle = Math.atan2(y1 - y0, x1 - x0);
    const neck = [x1 - 0.42 * Math.cos(angle), y1 - 0.42 * Math.sin(angle)];
    const turn = `translate(${x1} ${y1}) rotate(${(angle * 180) / Math.PI})`;
    return svg(
      "g",
      { class: `arrow ${kind}` },
      svg("polyline", { points: [...points.slice(0, -1), neck].join(" ") }),
      svg("path", { d: "M.06 0l-.52.29v-.58z", transform: turn }),
    );
  }
}

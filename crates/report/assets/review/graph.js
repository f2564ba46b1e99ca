// The course of a game: White's expected result after each move.
/* exported Graph, sparkline */

/**
 * The area between a curve and the level line: light where White is better, dark where Black is.
 * @param {number[]} values From 0 to 1.
 */
function areaChart(values) {
  const last = Math.max(values.length - 1, 1);
  const curve = values
    .map((value, index) => `${index},${(100 - 100 * value).toFixed(1)}`)
    .join(" ");
  /** @type {(kind: string, top: number) => SVGElement} */
  const half = (kind, top) =>
    svg(
      "svg",
      {
        y: top,
        width: last,
        height: 50,
        viewBox: `0 ${top} ${last} 50`,
        preserveAspectRatio: "none",
      },
      svg("polygon", { class: kind, points: `0,50 ${curve} ${last},50` }),
    );
  return svg(
    "svg",
    {
      class: "chart",
      viewBox: `0 0 ${last} 100`,
      preserveAspectRatio: "none",
      "aria-hidden": "true",
    },
    half("white", 0),
    half("black", 50),
    svg("line", { x2: last, y1: 50, y2: 50 }),
    svg("polyline", { points: curve }),
  );
}

/** @param {number[]} outline In hundredths. */
function sparkline(outline) {
  return html("div", { class: "sparkline" }, areaChart(outline.map((value) => value / 100)));
}

class Graph {
  #cursor = html("div", { class: "cursor screen-only" });

  /**
   * @param {GameRecord} game
   * @param {(ply: number) => void} choose
   */
  constructor(game, choose) {
    this.plies = game.played.length;
    const plot = html(
      "div",
      { class: "plot" },
      areaChart(game.steps.map((step) => step.expected)),
      ...this.#phases(game),
      this.#cursor,
      ...this.#errors(game),
    );
    /** @param {MouseEvent} event */
    const point = (event) => {
      const { left, width } = plot.getBoundingClientRect();
      const dot = event.target instanceof HTMLElement ? event.target.dataset.ply : undefined;
      choose(dot ? Number(dot) : Math.round(((event.clientX - left) / width) * this.plies));
    };
    plot.addEventListener("click", point);
    plot.addEventListener("pointermove", (event) => event.buttons === 1 && point(event));
    this.element = html(
      "figure",
      { class: "graph", "aria-label": say("review-graph") },
      html("div", { class: "axis" }, html("span", {}, sideName(1)), html("span", {}, sideName(0))),
      plot,
      html("div", { class: "ticks" }, ...this.#ticks(game)),
    );
  }

  /** @param {number} ply */
  select(ply) {
    this.#cursor.style.left = `${(100 * ply) / this.plies}%`;
  }

  /**
   * @param {number} ply
   * @param {string} kind
   * @param {string} text
   */
  #at(ply, kind, text) {
    const element = html("span", { class: kind }, text);
    element.style.left = `${(100 * ply) / this.plies}%`;
    return element;
  }

  /** @param {GameRecord} game */
  #phases({ data: { phases } }) {
    return phases.map(({ ply, phase }, index) => {
      const label = this.#at(ply, "phase", say(`phase-${PHASES[phase]}`));
      label.style.width = `${(100 * ((phases[index + 1]?.ply ?? this.plies) - ply)) / this.plies}%`;
      return label;
    });
  }

  /** @param {GameRecord} game */
  #errors(game) {
    return game.played.flatMap(({ judgement }, ply) => {
      if (!judgement) return [];
      const dot = this.#at(ply + 1, `dot ${judgement}`, "");
      dot.style.bottom = `${100 * game.steps[ply + 1].expected}%`;
      dot.dataset.ply = String(ply + 1);
      dot.title = game.prefix(ply) + game.marked(ply);
      return [dot];
    });
  }

  /** @param {GameRecord} game */
  #ticks(game) {
    const interval = this.plies > 240 ? 20 : this.plies > 60 ? 10 : this.plies > 20 ? 5 : 1;
    return game.played.flatMap((_, ply) => {
      const number = game.moveNumber(ply);
      const isTick = game.opensMove(ply) && number % interval === 0;
      return isTick ? [this.#at(ply + 1, "tick", String(number))] : [];
    });
  }
}

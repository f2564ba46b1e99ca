// The first page of a batch: a table of players and an index of games.
/* exported indexPage */

/**
 * @typedef {object} Player
 * @property {string} name
 * @property {string} variant
 * @property {number} games
 * @property {number[]} results Wins, draws and losses.
 * @property {Tally} tally
 *
 * @typedef {object} Batch
 * @property {string} title
 * @property {string} method
 * @property {Record<string, Layout>} layouts
 * @property {Entry[]} games
 * @property {Player[]} players
 */

/**
 * @template Row
 * @typedef {object} Column
 * @property {string} title
 * @property {string} [kind] Classes: `text` aligns left, and `wide` is left out on a phone.
 * @property {(row: Row) => string | number} value What it is sorted by.
 * @property {(row: Row) => Child} [cell] What is shown, if not the value.
 */

/**
 * A table that a click on a heading sorts.
 * @template Row
 * @param {Column<Row>[]} columns
 * @param {Row[]} rows
 */
function sortableTable(columns, rows) {
  const lines = rows.map((row) => {
    const cells = columns.map(({ kind = "", value, cell }) =>
      html("td", { class: kind }, cell ? cell(row) : String(value(row))),
    );
    return { row, element: html("tr", {}, ...cells) };
  });
  let shown = lines;
  const body = html("tbody", {}, ...lines.map((line) => line.element));
  /** @type {HTMLElement[]} */
  const headings = columns.map(({ title, kind = "", value }, index) => {
    const sort = () => {
      const order = headings[index].getAttribute("aria-sort");
      const ascends = order ? order === "descending" : kind.includes("text");
      for (const heading of headings) heading.removeAttribute("aria-sort");
      headings[index].setAttribute("aria-sort", ascends ? "ascending" : "descending");
      const sorted = [...lines].sort(
        (a, b) => compare(value(a.row), value(b.row)) * (ascends ? 1 : -1),
      );
      body.replaceChildren();
      for (const line of sorted) body.append(line.element);
      shown = sorted;
    };
    return html("th", { class: kind }, button({}, sort, title));
  });
  const table = html("table", {}, html("thead", {}, html("tr", {}, ...headings)), body);
  return { element: html("div", { class: "listing card" }, table), lines: () => shown };
}

/**
 * @param {string | number} a
 * @param {string | number} b
 */
function compare(a, b) {
  return typeof a === "number" && typeof b === "number"
    ? a - b
    : String(a).localeCompare(String(b));
}

/**
 * Words without accents, capitals or punctuation, each after a space.
 * @param {string} text
 */
function folded(text) {
  const plain = text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  return ` ${plain}`.replace(/[^\p{L}\p{N}]+/gu, " ");
}

/**
 * Whether each word typed begins a word of the text, in any order.
 * @param {string} typed
 * @param {string} text
 */
function matches(typed, text) {
  const plain = folded(text);
  return folded(typed)
    .split(" ")
    .every((word) => plain.includes(` ${word}`));
}

/**
 * @param {Batch} batch
 * @param {(name: string) => void} choose
 */
function playerTable(batch, choose) {
  /** @type {(title: string, kind: string, count: (tally: Tally) => number, extra?: string) => Column<Player>} */
  const counted = (title, kind, count, extra = "") => ({
    title,
    kind: extra,
    value: ({ tally }) => count(tally),
    cell: ({ tally }) =>
      html("span", { class: count(tally) > 0 ? kind : "muted" }, String(count(tally))),
  });
  /** @type {Column<Player>[]} */
  const columns = [
    {
      title: say("review-player"),
      kind: "text",
      value: ({ name }) => name,
      cell: ({ name }) =>
        button({ class: "link", title: say("review-players-games") }, () => choose(name), name),
    },
    { title: say("review-games"), value: ({ games }) => games },
    {
      title: say("review-results"),
      kind: "wide",
      value: ({ results }) => 2 * results[0] + results[1],
      cell: ({ results }) => results.join(" / "),
    },
    {
      title: say("review-accuracy"),
      value: ({ tally }) => tally.accuracy ?? -1,
      cell: ({ tally }) => percent(tally.accuracy),
    },
    ...Object.entries(MARKS).map(([kind, mark], index) =>
      counted(mark, `count ${kind}`, (tally) => tally.errors[index]),
    ),
    ...PHASES.map((phase, index) =>
      counted(say(`review-errors-${phase}`), "", (tally) => tally.phases[index].errors, "wide"),
    ),
    counted(say("review-missed-shots"), "", (tally) => tally.missedShots, "wide"),
  ];
  if (Object.keys(batch.layouts).length > 1) {
    columns.splice(1, 0, {
      title: say("review-variant"),
      kind: "text",
      value: ({ variant }) => say(`variant-${variant}`),
    });
  }
  return sortableTable(columns, batch.players).element;
}

/** @param {Entry[]} games */
function gameTable(games) {
  /** @typedef {Entry & {number: number}} Row */
  /** @type {(game: Row) => number} */
  const errors = (game) =>
    game.tallies.flatMap((tally) => tally.errors).reduce((sum, count) => sum + count);
  /** @type {(side: number) => Column<Row>} */
  const accuracy = (side) => ({
    title: say("review-sides-accuracy", { side: SIDES[side] }),
    kind: "wide",
    value: (game) => game.tallies[side].accuracy ?? -1,
    cell: (game) => percent(game.tallies[side].accuracy),
  });
  /** @type {(game: Row) => Child[]} */
  const title = ({ title, namesBlackFirst, players: [white, black] }) =>
    namesBlackFirst ? [disc(1), `${black} – `, disc(0), white] : [title];
  /** @type {(game: Row) => Child} */
  const link = (game) =>
    html(
      "a",
      { href: `#game-${game.number}` },
      html("span", {}, ...title(game)),
      html("small", {}, game.details),
    );
  /** @type {Column<Row>[]} */
  const columns = [
    { title: "#", kind: "text muted", value: (game) => game.number },
    { title: say("review-game"), kind: "text title", value: (game) => game.title, cell: link },
    { title: say("review-result"), value: (game) => game.result },
  ];
  if (games.some((game) => game.plies > 0)) {
    columns.push(
      { title: say("review-moves"), kind: "wide", value: (game) => Math.ceil(game.plies / 2) },
      accuracy(0),
      accuracy(1),
      { title: say("review-errors"), kind: "wide", value: errors },
      {
        title: say("review-course"),
        value: (game) => game.outline[game.outline.length - 1],
        cell: (game) => sparkline(game.outline),
      },
    );
  }
  return sortableTable(
    columns,
    games.map((game, index) => ({ ...game, number: index + 1 })),
  );
}

/**
 * @param {Batch} batch
 * @param {(numbers: number[]) => void} printGames
 */
function indexPage(batch, printGames) {
  const games = gameTable(batch.games);
  const search = html("input", {
    type: "search",
    placeholder: say("review-filter-by"),
    "aria-label": say("review-filter"),
  });
  /** The numbers of the games that pass the filter, in the order of the table. */
  const listed = () =>
    games
      .lines()
      .filter((line) => !line.element.hidden)
      .map((line) => line.row.number);
  const print = button({ class: "control" }, () => printGames(listed()));
  /** @param {string} [player] A name that was clicked, which is matched as a whole. */
  const filter = (player) => {
    /** @type {(game: Entry) => boolean} */
    const inOneName = (game) =>
      game.players.some((name) => (player ? name === player : matches(search.value, name)));
    /** @type {(game: Entry) => boolean} */
    const anywhere = (game) => matches(search.value, `${game.title} ${game.details}`);
    // "Jan Smit" is one player if there is one, and not a game between a Jan and a Smit.
    const isName = /\s\S/.test(folded(search.value).trim()) && batch.games.some(inOneName);
    const passes = player || isName ? inOneName : anywhere;
    for (const { row, element } of games.lines()) element.hidden = !passes(row);
    print.textContent = say("review-print-reviews", { count: listed().length });
    print.disabled = listed().length === 0;
  };
  search.addEventListener("input", () => filter());
  filter();
  const heading = html(
    "h2",
    {},
    batch.games.some((game) => game.plies > 0) ? say("review-games") : say("review-positions"),
  );
  const players = playerTable(batch, (name) => {
    search.value = name;
    filter(name);
    heading.scrollIntoView();
  });
  const hasPlayers = batch.players.length > 0;
  const skip = button(
    { class: "link" },
    () => heading.scrollIntoView(),
    say("games", { count: batch.games.length }),
  );
  const size =
    hasPlayers &&
    html(
      "p",
      { class: "muted" },
      `${say("review-player-count", { count: batch.players.length })}, `,
      skip,
    );
  const element = html(
    "article",
    { class: "index" },
    html("header", {}, html("h1", {}, batch.title), size),
    hasPlayers &&
      html("section", { class: "players" }, html("h2", {}, say("review-players")), players),
    html(
      "section",
      { class: "games" },
      heading,
      html("div", { class: "bar screen-only" }, search, print),
      games.element,
    ),
  );
  return { element, listed };
}

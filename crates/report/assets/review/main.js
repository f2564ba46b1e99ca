// Shows the page that the address names: the index or a game.

/**
 * A letter's key means the same with Caps Lock on, and in a layout without Latin letters.
 * @param {KeyboardEvent} event
 */
function keyName({ key, code }) {
  if (/^[a-z]$/i.test(key)) return key.toLowerCase();
  return /^\p{L}$/u.test(key) && code.startsWith("Key") ? code.slice(3).toLowerCase() : key;
}

class Review {
  #batch = /** @type {Batch} */ (embedded("batch-data"));
  #view = html("main");
  /** Kept while a game is open, so that its order and filter last. */
  #index =
    this.#batch.games.length === 1
      ? null
      : indexPage(this.#batch, (numbers) => this.#print(numbers));
  #indexScroll = 0;
  #address = new Address();
  /** @type {GamePage | null} */
  #open = null;

  start() {
    document.body.append(this.#view, this.#footer());
    addEventListener("hashchange", () => this.#route());
    addEventListener("keydown", (event) => {
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      if (this.#open?.press(keyName(event))) event.preventDefault();
    });
    this.#route();
  }

  #route() {
    const { game, ply } = this.#address.read();
    const exists = game - 1 in this.#batch.games;
    if (this.#index?.element.isConnected) this.#indexScroll = scrollY;
    if (this.#index && !exists) {
      this.#open = null;
      this.#view.replaceChildren(this.#index.element);
      document.title = this.#batch.title;
      scrollTo(0, this.#indexScroll);
      return;
    }
    const number = exists ? game : 1;
    this.#open = this.#page(number);
    this.#view.replaceChildren(this.#navigation(number), this.#open.element);
    this.#open.onChange = (shown) => this.#address.follow(number, shown);
    this.#open.stepper.go(ply);
    document.title = this.#open.game.entry.title;
    scrollTo(0, 0);
  }

  /** @param {number} number */
  #page(number) {
    const entry = this.#batch.games[number - 1];
    return new GamePage(new GameRecord(number, entry, this.#batch.layouts[entry.variant]));
  }

  /** @param {number} number */
  #navigation(number) {
    const listed = this.#index?.listed() ?? [];
    const numbers = listed.includes(number)
      ? listed
      : this.#batch.games.map((_, index) => index + 1);
    const place = numbers.indexOf(number);
    /** @type {(other: number | undefined, label: string) => Child} */
    const link = (other, label) =>
      other !== undefined && html("a", { href: `#game-${other}` }, label);
    return html(
      "nav",
      { class: "screen-only" },
      this.#index && html("a", { href: "#index" }, say("review-index")),
      html(
        "span",
        { class: "muted" },
        this.#index && say("review-place", { number: place + 1, total: numbers.length }),
      ),
      link(numbers[place - 1], say("review-previous")),
      link(numbers[place + 1], say("review-next")),
      button({ class: "link" }, () => print(), say("review-print")),
    );
  }

  /** @param {number[]} numbers */
  #print(numbers) {
    const pages = html("div", { class: "print-only" });
    for (const number of numbers) pages.append(this.#page(number).element);
    this.#view.classList.add("screen-only");
    this.#view.after(pages);
    const restore = () => {
      pages.remove();
      this.#view.classList.remove("screen-only");
    };
    addEventListener("afterprint", restore, { once: true });
    print();
  }

  #footer() {
    return html(
      "footer",
      {},
      html("p", {}, say("review-footer", { method: this.#batch.method })),
      html("p", { class: "keys screen-only" }, say("review-keys")),
    );
  }
}

new Review().start();

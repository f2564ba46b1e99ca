// The result to send back, as `damier train import` reads it. docs/formats.md describes the code.
/* exported resultCard */

/** @param {number} number */
function varint(number) {
  const bytes = [];
  for (; number >= 128; number = Math.floor(number / 128)) bytes.push(128 + (number % 128));
  return [...bytes, number];
}

/**
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => number[]} bytesOf
 */
function listBytes(items, bytesOf) {
  return [...varint(items.length), ...items.flatMap(bytesOf)];
}

/** @param {string} text */
function textBytes(text) {
  return listBytes([...new TextEncoder().encode(text)], (byte) => [byte]);
}

/** @param {Attempt} attempt */
function attemptBytes({ started, seconds, hints, wasShown, wrongMoves }) {
  const numbers = [started, Math.round(seconds), hints, Number(wasShown)];
  return [...numbers.flatMap(varint), ...listBytes(wrongMoves, textBytes)];
}

/** @param {number[]} bytes */
function crc32Bytes(bytes) {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return [0, 8, 16, 24].map((shift) => (~crc >>> shift) & 255);
}

/**
 * An attempt that is neither finished nor failed says nothing yet, and is left out.
 * @param {SheetData} sheet
 * @param {Journal} journal
 */
function resultCode({ title, puzzles }, journal) {
  const attemptsAt = journal.attempts();
  /** @type {(attempt: Attempt) => boolean} */
  const isDecided = ({ ending, wasShown, wrongMoves }) =>
    ending !== null || wasShown || wrongMoves.length > 0;
  const tried = [...new Map(puzzles.map(({ id, ticket }) => [id, ticket]))]
    .map(([id, ticket]) => ({ ticket, attempts: attemptsAt(id).filter(isDecided) }))
    .filter(({ attempts }) => attempts.length > 0);
  const bytes = [
    ...textBytes(journal.name),
    ...textBytes(title),
    ...listBytes(tried, ({ ticket, attempts }) => [
      ...ticket,
      ...listBytes(attempts, attemptBytes),
    ]),
  ];
  const binary = [...bytes, ...crc32Bytes(bytes)].map((byte) => String.fromCharCode(byte));
  return `DAMIER1-${btoa(binary.join("")).replaceAll("=", "")}-END`;
}

/**
 * @param {SheetData} sheet
 * @param {Journal} journal
 * @param {string} score
 */
function resultCard(sheet, journal, score) {
  if (!journal.name.trim()) return html("p", { class: "send needs-name" }, say("solve-need-name"));
  const code = resultCode(sheet, journal);
  const field = html("textarea", { readonly: "", rows: 3, "aria-label": say("solve-code") }, code);
  const text = [sheet.title, journal.name, score, "", code, ""].join("\n");
  const file = {
    class: "control primary",
    download: `${sheet.title} - ${journal.name}.txt`,
    href: `data:text/plain;charset=utf-8,${encodeURIComponent(text)}`,
  };
  const copy = button(
    { class: "control" },
    async () => {
      // It stays selected where the browser allows no copying.
      field.select();
      const isCopied = await navigator.clipboard?.writeText(code).then(
        () => true,
        () => false,
      );
      if (isCopied) copy.textContent = say("solve-copied");
    },
    say("solve-copy"),
  );
  return html(
    "div",
    { class: "send" },
    html("p", {}, say("solve-send")),
    html("div", { class: "controls" }, html("a", file, say("solve-download")), copy),
    field,
  );
}

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, assertFitsWidth, damier, open, openTab } from "./support.js";
import { pageOf, squares, touch, touchAt } from "./support.js";

const sheetOf = (rows, ...flags) =>
  pageOf(
    "puzzles sheet",
    `variant,fen,solution,alternatives,white,kind\n${rows}`,
    "--nodes=20k",
    ...flags,
  );

const SHOT = `international,"W:W27,28,32,33,37,38,39,40,45:B3,6,12,13,14,18,19,23,24",27-22 18x27 32x21 23x34 40x7,,<img src=x>,played\n`;
const CAPTURE = `international,"W:WK46:B37",46x32,46x28,,\n`;
const sheet = sheetOf(`${SHOT}${CAPTURE}russian,"B:Wc5,c3,e5,e3:BKd6,h8",d6:b4:d2:f4:d6,,,
english,"W:W31:B26,27,18,19",31x22x15,,,
international,"W:WK46,50:B37,19,1",46x14,46x10|46x5,,
english,"W:WK18,5:BK3",5-1 3-8 18-15 8-12 15-11 12-16 11x20,,,
`);

const message = (page) => page.locator(".message").innerText();
const press = (page, name) => touch(page.getByRole("button", { name, exact: true }));
const headline = (page) => page.locator(".message strong").innerText();
const waitFor = (page, state) => page.locator(`[data-state="${state}"]`).waitFor();

async function tap(page, ...names) {
  await waitFor(page, "move");
  for (const name of names) await touch(page.getByLabel(name, { exact: true }));
}

async function type(page, move) {
  await waitFor(page, "move");
  await page.locator("form input").fill(move);
  await page.keyboard.press("Enter");
}

async function solveShot(page) {
  for (const move of ["27-22", "32x21", "40x7"]) await type(page, move);
  await waitFor(page, "done");
}

async function openPuzzle(number) {
  const page = await open(sheet, PHONE);
  await touch(page.getByLabel(`Puzzle ${number}`));
  return page;
}

test("a puzzle is solved by taps on a phone, and is remembered", async () => {
  const page = await openPuzzle(1);
  await assertFitsWidth(page, PHONE);
  await tap(page, "27", "22");
  await tap(page, "32", "21");
  await tap(page, "40", "29", "20", "9", "18", "7");
  await waitFor(page, "done");
  assert.equal(await headline(page), "Solved!");
  assert.deepEqual(await squares(page, "black"), [3, 6, 19]);
  assert.match(await message(page), /Played in <img src=x>/);
  await page.reload();
  assert.equal(await page.locator(".chip.solved").innerText(), "1");
  assert.equal(await page.locator('.chip[aria-current="true"]').innerText(), "2");
});

test("a wrong move is answered and taken back", async () => {
  const page = await openPuzzle(1);
  await tap(page, "40", "35");
  await waitFor(page, "retry");
  assert.equal(await headline(page), "40-35 is not it");
  assert.ok((await squares(page, "white")).includes(35));
  await touch(page.getByLabel("Puzzle 2"));
  await touch(page.getByLabel("Puzzle 1"));
  await touch(page.getByText("Try again"));
  assert.ok((await squares(page, "white")).includes(40));
});

test("a piece that cannot move costs nothing, and an alternative is accepted", async () => {
  const page = await openPuzzle(1);
  await tap(page, "27", "22");
  await tap(page, "40");
  assert.match(await message(page), /A capture is compulsory/);
  await touch(page.getByLabel("Puzzle 2"));
  await tap(page, "46", "28");
  await waitFor(page, "done");
  assert.equal(await headline(page), "Solved!");
});

test("a capture may end where it began", async () => {
  const page = await openPuzzle(3);
  await tap(page, "d6", "d6");
  await waitFor(page, "done");
  assert.deepEqual(await squares(page, "white"), []);
});

test("captures with the same ends are told apart by a jump or by a question", async () => {
  const page = await openPuzzle(4);
  await tap(page, "31", "15");
  assert.equal(await headline(page), "Which capture?");
  await tap(page, "22", "15");
  await waitFor(page, "done");
  assert.deepEqual(await squares(page, "black"), [19, 27]);
});

test("hints and the answer are counted apart from solving", async () => {
  const page = await openPuzzle(1);
  await touch(page.getByRole("button", { name: "Hint" }));
  assert.match(await message(page), /Move the piece on 27/);
  await touch(page.getByText("Show the answer"));
  await waitFor(page, "done");
  assert.deepEqual(await squares(page, "black"), [3, 6, 19]);
  await touch(page.getByText("Next puzzle"));
  await press(page, "Hint");
  await tap(page, "46", "32");
  await waitFor(page, "done");
  assert.equal(await page.locator(".chip.shown").innerText(), "1");
  assert.equal(await page.locator(".chip.helped").innerText(), "2");
});

for (const [help, take] of Object.entries({
  "a wrong move": (page) => type(page, "40-35"),
  "a hint": (page) => press(page, "Hint"),
})) {
  test(`${help} still counts after a reload`, async () => {
    const page = await openPuzzle(1);
    await take(page);
    await page.reload();
    await solveShot(page);
    assert.equal(await headline(page), "Solved, with a little help");
    assert.equal(await page.locator(".chip.helped").innerText(), "1");
  });
}

test("two tabs, and two sheets of one title, keep every result", async () => {
  const first = await openPuzzle(1);
  const second = await openTab(first.context(), sheet);
  await touch(second.getByLabel("Puzzle 2"));
  await type(second, "46x32");
  await first.bringToFront();
  await solveShot(first);
  await first.goto(sheetOf(CAPTURE));
  assert.equal(await first.locator(".chip.solved").count(), 0);
  await press(first, "Show the answer");
  await first.goto(sheet);
  assert.deepEqual(await first.locator(".chip.solved").allInnerTexts(), ["1", "2"]);
  assert.equal(await first.locator(".chip.shown").count(), 0);
});

test("a second tap on Try again does nothing more", async () => {
  const page = await openPuzzle(1);
  await tap(page, "40", "35");
  await waitFor(page, "retry");
  const button = page.getByText("Try again");
  await button.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await button.boundingBox();
  for (let taps = 0; taps < 2; taps++) await touchAt(page, x + width / 2, y + height / 2);
  assert.equal(await headline(page), "Your move");
  assert.equal(await page.locator(".chip.shown").count(), 0);
});

for (const [puzzle, route] of [
  [5, ["46", "28", "10"]],
  [5, ["46", "32", "5"]],
  [3, ["d6", "b4", "d2", "f4", "d6"]],
  [3, ["d6", "f4", "d2", "b4", "d6"]],
]) {
  test(`the route ${route.join(" ")} is accepted`, async () => {
    const page = await openPuzzle(puzzle);
    await tap(page, ...route);
    await waitFor(page, "done");
    assert.equal(await headline(page), "Solved!");
  });
}

test("a stray tap gets the true reason or none", async () => {
  const page = await openPuzzle(1);
  const atFirst = await message(page);
  await tap(page, "1", "27", "5");
  assert.equal(await message(page), atFirst);
  await tap(page, "45");
  assert.match(await message(page), /no free square/);
  await tap(page, "12");
  assert.match(await message(page), /You have White/);
  await solveShot(page);
  assert.equal(await headline(page), "Solved!");
});

test("every wrong move is told why it fails", async () => {
  const page = await openPuzzle(1);
  for (const move of ["27-21", "28-22", "33-29", "37-31", "39-34", "40-34", "40-35"]) {
    await type(page, move);
    await waitFor(page, "retry");
    assert.match(
      await message(page),
      new RegExp(`${move} (loses .* to \\d|lets the chance go: .*(level|worse|losing))`),
    );
    await press(page, "Try again");
  }
});

test("a move that wins as fast is no mistake", async () => {
  const page = await openPuzzle(6);
  await type(page, "18-15");
  assert.equal(await headline(page), "18-15 is no mistake");
});

test("the arrow keys move over the board", async () => {
  const page = await open(sheet);
  assert.equal(await page.locator('.board [tabindex="0"]').count(), 1);
  await page.getByLabel("26", { exact: true }).focus();
  for (const key of ["ArrowRight", "Enter", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  assert.equal(await headline(page), "27-22 is right");
});

test("the result reaches the coach as a code or as a file", async () => {
  const page = await openPuzzle(1);
  await type(page, "40-35");
  await waitFor(page, "retry");
  await press(page, "Try again");
  await solveShot(page);
  await press(page, "Next puzzle");
  await type(page, "46 32");
  await press(page, "Your result");
  assert.match(await page.locator(".send").innerText(), /Type your name/);
  await page.getByLabel("Your name").fill("Ученик А");
  await assertFitsWidth(page, PHONE);
  const imported = (text) => damier("train import", text, "--format=csv").split("\n")[1];
  const code = await page.getByLabel("The code").inputValue();
  assert.match(imported(`Here it is: ${code}`), /,Ученик А,Draughts puzzles,1,0,1,2,0$/);
  const file = await page.getByText("Save the file").getAttribute("href");
  assert.match(imported(decodeURIComponent(file)), /,1,0,1,0,2$/);
});

test("the page speaks the language of the sheet", async () => {
  const page = await open(sheetOf(CAPTURE, "--lang=ru"), PHONE);
  await type(page, "46x32");
  await waitFor(page, "done");
  assert.doesNotMatch(await page.locator("body").innerText(), /[a-z]{3}/i);
  await assertFitsWidth(page, PHONE);
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, assertFitsWidth, open, pageOf, squares } from "./support.js";

const HOSTILE = "</script><img src=x onerror=alert(1)>";
const FIRST = `[White "Player A"] [Black "Player B"] [Event "Club night"] [GameType "20"]
1. 32-28 {[%clk 1:00:00] the usual start} 18-23 2. 37-32 23-29 3. 33x24 20x29 4. 34x23 17-22
5. 28x17 19x26 0-2\n\n`;
const SECOND = `[White "${HOSTILE}"] [Black "Player B"] [Event "Club night"] [GameType "20"]
1. 32-28 18-23 2. 37-32 12-18 1-1\n\n`;
const THIRD = `[White "Player A"] [Black "Игрок"] [Event "Club night"] [GameType "25"]
1. c3-d4 f6-g5 *\n\n`;

const single = pageOf("analyze", FIRST, "--nodes", "30k");
const batch = pageOf("analyze", FIRST + SECOND + THIRD, "--nodes", "30k");

const note = (page) => page.locator(".note header strong").innerText();
const board = (page) => page.locator(".stage .board");

test("keys, buttons, moves and the graph step through a game", async () => {
  const page = await open(single);
  assert.equal(await page.title(), "Player A – Player B");
  await page.keyboard.press("ArrowRight");
  assert.deepEqual((await squares(board(page), "white")).slice(0, 3), [28, 31, 33]);
  assert.equal(await page.locator(".comment").innerText(), "the usual start");
  await page.getByLabel("Last position").click();
  assert.equal((await squares(board(page), "white")).length, 16);
  assert.equal((await squares(board(page), "black")).length, 17);
  await page.locator(".moves").getByText("33x24").click();
  assert.equal(await note(page), "3.\u00a033x24");
  const plot = page.locator(".plot");
  await plot.click({ position: { x: (await plot.boundingBox()).width * 0.8, y: 10 } });
  assert.equal(await note(page), "4…\u00a017-22");
  await page.locator(".dot.blunder").click();
  assert.equal(await note(page), "2.\u00a037-32??");
});

test("the better line and the refutation play on the board, and lead back", async () => {
  const page = await open(`${batch}#game-2-4`);
  assert.match(await page.locator(".note .sentence").innerText(), /misses the shot 23-29/);
  await page.keyboard.press("b");
  assert.ok((await squares(board(page), "black")).includes(29));
  await page.keyboard.press("ArrowRight");
  assert.ok(!(await squares(board(page), "black")).includes(29));
  await page.locator(".note .return").click();
  assert.ok((await squares(board(page), "black")).includes(23));
  await page.keyboard.press("ArrowLeft");
  await page.locator(".line", { hasText: "It allows" }).getByText("23-29").click();
  assert.ok((await squares(board(page), "black")).includes(29));
});

test("on paper there are the moves and a diagram for each turning point", async () => {
  const page = await open(single);
  await page.emulateMedia({ media: "print" });
  assert.ok(await board(page).isHidden());
  assert.ok(await page.locator(".moves").getByText("19x26").isVisible());
  const figure = page.locator(".turning-points figure");
  assert.equal(await figure.locator(".sentence").innerText(), "37-32 loses two men to 23-29.");
  assert.ok((await squares(figure, "white")).includes(37));
  assert.equal(await figure.locator(".arrow").count(), 2);
});

test("the index sorts, filters by player and opens games, and names stay text", async () => {
  const page = await open(batch);
  assert.equal(await page.locator("h1").innerText(), "Club night");
  const games = page.locator(".games tbody tr:visible");
  assert.equal(await games.count(), 3);
  await page.locator(".players").getByText("Missed shots").click();
  await page.locator(".players tbody tr").first().getByText("Player B").click();
  assert.equal(await games.count(), 2);
  await games.last().locator("a").click();
  assert.ok((await page.locator(".game h1").innerText()).startsWith(HOSTILE));
  assert.equal(await page.locator("img").count(), 0);
  await page.goBack();
  await page.locator(".index").waitFor();
  assert.equal(await games.count(), 2);
});

test("the listed games are printed together", async () => {
  const page = await open(batch);
  await page.evaluate(() => (window.print = () => {}));
  await page.getByLabel("Filter the games").fill("player a");
  await page.getByText("Print 2 reviews").click();
  await page.emulateMedia({ media: "print" });
  assert.equal(await page.locator(".game:visible").count(), 2);
  await page.evaluate(() => dispatchEvent(new Event("afterprint")));
  assert.equal(await page.locator(".game").count(), 0);
});

test("every page fits a phone", async () => {
  for (const place of ["", "#game-2-4", "#game-3"]) {
    await assertFitsWidth(await open(batch + place, PHONE), PHONE);
  }
});

test("a position shows its lines", async () => {
  const flags = ["--variant", "english", "--lines", "2"];
  const page = await open(pageOf("analyze", "W:W32,28,23,19:B20,11,9,5\n", ...flags));
  assert.equal(await page.locator(".line").count(), 2);
  await page.keyboard.press("ArrowRight");
  assert.deepEqual(await squares(board(page), "white"), [19, 23, 24, 32]);
});

test("of 200 games, only the one that is open is built", async () => {
  const page = await open(`${pageOf("analyze", FIRST.repeat(200), "--nodes", "100")}#game-200`);
  assert.equal(await page.locator("nav .muted").innerText(), "200 of 200");
  assert.ok((await page.locator("main *").count()) < 2_000);
});

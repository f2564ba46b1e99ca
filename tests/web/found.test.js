import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, assertFitsWidth, open, pageOf, squares, touch } from "./support.js";

const game = `[White "<img src=x>"] [GameType "20"] [FEN "W:W27,28,32,38:B18,19"]
1. 27-22 18x27 2. 32x21 19-24 *
`;
const found = pageOf("search", game.repeat(30), "--sequence=*x21");

test("each match is a board that starts at the match and steps through its game", async () => {
  const page = await open(found, PHONE);
  const first = page.locator(".match").first();
  await assertFitsWidth(page, PHONE);
  assert.match(await first.innerText(), /<img src=x>/);
  assert.deepEqual(await squares(first, "black"), [19, 27]);
  await touch(first.getByLabel("Next move"));
  assert.deepEqual(await squares(first, "white"), [21, 28, 38]);
  await first.press("Home");
  assert.deepEqual(await squares(first, "white"), [27, 28, 32, 38]);
  await touch(first.getByText("19-24"));
  assert.deepEqual(await squares(first, "black"), [24]);
});

test("a long list comes in parts", async () => {
  const page = await open(found);
  assert.equal(await page.locator(".match").count(), 24);
  await page.getByText("Show more").click();
  assert.equal(await page.locator(".match").count(), 30);
  assert.ok(await page.getByText("Show more").isHidden());
});

// Runs damier in a scratch folder and opens what it wrote in Chromium.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };

const folder = mkdtempSync(join(tmpdir(), "damier-web-"));
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const faults = [];
let written = 0;

afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  assert.deepEqual(faults.splice(0), [], "no script error and no request");
});

after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** Runs a command on a file with this text, and gives the address of the page that it writes. */
export function pageOf(command, text, ...flags) {
  const [input, output] = [join(folder, "input"), join(folder, `${written++}.html`)];
  writeFileSync(input, text);
  const env = { ...process.env, DAMIER_TABLEBASES: folder };
  execFileSync(process.env.DAMIER, [...command.split(" "), input, "-qo", output, ...flags], {
    env,
  });
  return pathToFileURL(output).href;
}

export async function open(address, device = DESKTOP) {
  const context = await browser.newContext({ reducedMotion: "reduce", ...device });
  const page = await context.newPage();
  page.setDefaultTimeout(120_000);
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => request.url().startsWith("file:") || faults.push(request.url()));
  await page.goto(address);
  return page;
}

/** The numbers of the squares on which a board shows a side's pieces. */
export async function squares(board, side) {
  const pieces = board.locator(`.piece.${side}[data-square]`);
  const numbers = await pieces.evaluateAll((all) => all.map((piece) => +piece.dataset.square + 1));
  return numbers.sort((a, b) => a - b);
}

export async function assertFitsWidth(page, device) {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  assert.equal(width, device.viewport.width, "nothing sticks out sideways");
}

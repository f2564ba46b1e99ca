// Runs damier in a scratch folder and opens what it wrote in Chromium, or in Firefox if BROWSER says so.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium, firefox } from "playwright-core";

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };

const folder = mkdtempSync(join(tmpdir(), "damier-web-"));
// An ordinary Firefox is driven by WebDriver BiDi, which emulates neither media nor a phone.
// Playwright is held at 1.64, since later releases send a command that Firefox ESR lacks.
const isFirefox = process.env.BROWSER === "firefox";
const browser = await (isFirefox
  ? firefox.launch({
      channel: "moz-firefox",
      executablePath: process.env.FIREFOX,
      firefoxUserPrefs: { "ui.prefersReducedMotion": 1 },
    })
  : chromium.launch({ executablePath: process.env.CHROMIUM }));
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

/** Runs a command on a file with this text, and gives what it prints. */
export function damier(command, text, ...flags) {
  const input = join(folder, "input");
  writeFileSync(input, text);
  const folders = { DAMIER_TABLEBASES: folder, DAMIER_CACHE: folder, DAMIER_DATA_DIR: folder };
  return execFileSync(process.env.DAMIER, [...command.split(" "), input, "-q", ...flags], {
    env: { ...process.env, ...folders, DAMIER_LANG: "en" },
    encoding: "utf8",
  });
}

/** The same, but gives the address of the page that it writes. */
export function pageOf(command, text, ...flags) {
  const output = join(folder, `${written++}.html`);
  damier(command, text, "-o", output, ...flags);
  return pathToFileURL(output).href;
}

export async function open(address, device = DESKTOP) {
  const emulated = isFirefox ? {} : { reducedMotion: "reduce", isMobile: device.hasTouch };
  return openTab(await browser.newContext({ ...emulated, ...device }), address);
}

export async function openTab(context, address) {
  const page = await context.newPage();
  page.setDefaultTimeout(120_000);
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on(
    "request",
    (request) => /^(file|data):/.test(request.url()) || faults.push(request.url()),
  );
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
  assert.ok(width <= device.viewport.width, "nothing sticks out sideways");
}

/** The text of each sheet that the browser prints. */
export async function printed(page) {
  // Playwright hands Firefox the inches as if they were centimetres.
  const input = await page.pdf(isFirefox ? { width: "21in", height: "29.7in" } : { format: "A4" });
  const text = execFileSync("pdftotext", ["-layout", "-", "-"], { input, encoding: "utf8" });
  return text.split("\f").slice(0, -1);
}

/** Taps an element, or clicks it in Firefox, which takes no touches from a test. */
export function touch(element, options) {
  return isFirefox ? element.click(options) : element.tap(options);
}

/** The same for a point of the screen, so that nothing is scrolled into view first. */
export function touchAt(page, x, y) {
  return isFirefox ? page.mouse.click(x, y) : page.touchscreen.tap(x, y);
}

// Steps through the tool's pages in Chromium, which is taken from `CHROMIUM` or else from the path.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const tool = join(process.env.CARGO_TARGET_DIR ?? "target", "debug", "examples", "stdin");
const folder = mkdtempSync(join(tmpdir(), "snailgrid-pages-"));
const onPath = (process.env.PATH ?? "").split(delimiter).map((dir) => join(dir, "chromium"));
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? onPath.find((path) => existsSync(path)),
  args: ["--disable-gpu", "--disable-quic"],
});
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/**
 * Opens a case's page at a phone's width. `faults` gathers script errors and requests.
 * @param {string} problem
 * @param {string} language
 * @param {string} input
 */
async function open(problem, language, input) {
  const file = join(folder, `${problem}.html`);
  execFileSync(tool, [problem, "--lang", language, "--html", file], { input });
  const page = await browser.newPage({ viewport: { width: 375, height: 700 } });
  /** @type {string[]} */
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => request.isNavigationRequest() || faults.push(request.url()));
  await page.goto(pathToFileURL(file).href);
  const picture = () => page.evaluate(() => document.querySelector("canvas")?.toDataURL());
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  return { page, faults, picture };
}

test("keys, slider and play step through a game", async () => {
  const game = "5 3 1 2\n2 4 1\n1 4 2\n4 2 1\n2 4\n";
  const { page, faults, picture } = await open("hide-and-seek", "ko", game);
  const start = await picture();
  assert.equal(await page.textContent("h3"), "시작: 술래 (3, 3) 위");

  await page.keyboard.press("ArrowRight");
  assert.equal(await page.textContent("h3"), "1턴: 술래 (2, 3) 오른쪽, 1명 잡음, +1, 점수 1");
  assert.match(await page.innerText(".log"), /^runner 1: \(2, 5\) right, caught on turn 1$/m);
  assert.notEqual(await picture(), start);

  await page.fill(".step input", "0");
  assert.equal(await picture(), start);

  await page.click(".step .play");
  await page.getByRole("heading", { name: "2턴: 술래 (2, 4) 아래, 2명 잡음, +4, 점수 5" }).waitFor();
  assert.deepEqual(faults, []);
});

test("a cycle's path is followed move by move", async () => {
  const { page, faults, picture } = await open("light-cycles", "en", '["SL", "LR"]');
  const whole = await picture();
  await page.keyboard.press("ArrowLeft");
  assert.equal(await page.textContent(".move output"), "15");
  assert.notEqual(await picture(), whole);
  assert.deepEqual(faults, []);
});

test("the user's text stays text", async () => {
  const markup = "<i>x</i>";
  const { page, faults } = await open("compression", "en", `"${markup}</pre><script>x</script>"`);
  assert.ok((await page.innerText("main")).includes(markup));
  assert.equal(await page.locator("main i, main script").count(), 0);
  assert.deepEqual(faults, []);
});

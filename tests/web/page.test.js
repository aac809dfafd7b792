import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { classroom, desktop, Lab, laptop, until } from "./lab.js";

test("the first picture in Japanese takes at most 6 MB, behind a cover that says what is coming", async (t) => {
  const room = await classroom(t, { ...laptop, locale: "ja-JP", serviceWorkers: "block" });
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await room.context.route("**/program.bin", (route) => held.then(() => route.continue()));
  const page = await room.visit();
  assert(await page.getByText("読み込んでいます").isVisible());
  assert(await page.locator("progress").isVisible());
  release();
  const lab = await new Lab(page).started();
  await lab.says(/^次へ$/);
  // Three for Latin letters, one for signs, and two for Japanese.
  assert.equal(room.server.sent.filter(({ name }) => name.includes("font-")).length, 6);
  assert(room.server.sent.reduce((sum, { bytes }) => sum + gzipSync(bytes).length, 0) <= 6e6);
});

test("a download that fails says so, and can be tried again", async (t) => {
  let isCut = true;
  const room = await classroom(t, laptop, (name, bytes) => (isCut && name.endsWith("program.bin") ? bytes.subarray(0, 1e6) : bytes));
  const page = await room.visit();
  await page.getByText("could not be loaded").waitFor();
  isCut = false;
  await page.getByRole("button", { name: "Reload" }).click();
  await new Lab(page).started();
});

test("the address and title follow the step, and Back goes to the one before", async (t) => {
  const lab = await (await classroom(t)).open("index.html#lesson=gravity&step=2&lang=ja");
  assert.match(await lab.page.title(), /^重力.*Motion Lab$/);
  await lab.click("next");
  await until(() => lab.page.url().endsWith("#lesson=gravity&step=3&lang=ja"));
  await lab.page.goBack();
  await lab.says(/^2 \/ \d$/);
  await lab.page.goForward();
  await lab.says(/^3 \/ \d$/);
});

test("the browser keeps its own keys", async (t) => {
  const lab = await (await classroom(t)).open("#lesson=gravity&step=2");
  await lab.page.evaluate(() => {
    window.taken = [];
    addEventListener("keydown", (event) => event.defaultPrevented && window.taken.push(event.key), true);
  });
  await lab.press("F5", "F11", "F12", "Control+r", "Control+l", "Control+1", "Control+0", "Control+=", "Control+-", "Alt+Home", "Space");
  assert.deepEqual((await lab.page.evaluate(() => window.taken)).filter((key) => !["Control", "Alt"].includes(key)), [" "]);
});

test("within another page, a click brings the keys", async (t) => {
  const room = await classroom(t);
  const page = await room.visit("licences.html");
  await page.setContent('<input><iframe width="1300" height="650" src="./#lesson=gravity&step=2"></iframe>');
  await page.frameLocator("iframe").locator("#cover[data-state=running]").waitFor({ state: "attached" });
  await page.click("input");
  await page.mouse.click(500, 300);
  await page.keyboard.press("PageDown");
  await until(() => page.frames()[1].url().endsWith("step=3"));
});

test("what a browser cannot do is not offered", async (t) => {
  const lab = await (await classroom(t)).open();
  await lab.click(/^File$/);
  await lab.says(/^Copy link$/);
  assert.equal(await lab.part(/Quit|Open recent|Address for links/).count(), 0);
});

test("nothing runs while nothing moves", async (t) => {
  const room = await classroom(t);
  await room.context.addInitScript(() => {
    window.calls = 0;
    for (const name of ["setTimeout", "requestAnimationFrame"]) {
      const usual = window[name];
      window[name] = (call, ...more) => usual((...given) => (window.calls++, call(...given)), ...more);
    }
  });
  const page = await room.visit("#lesson=lines");
  await until(() => page.evaluate(() => localStorage.length > 0));
  await sleep(1000);
  const before = await page.evaluate(() => window.calls);
  await sleep(2000);
  assert.equal(await page.evaluate(() => window.calls), before);
});

test("every step's trace is the desktop's", async (t) => {
  const room = await classroom(t);
  await room.context.addInitScript(() => {
    window.printed = [];
    console.log = (line) => window.printed.push(line);
  });
  const { page } = await room.open("#lesson=lines");
  for (const row of desktop("list").trim().split("\n").slice(1)) {
    const [id, steps] = [row.split(",")[0], Number(row.split(",").at(-1))];
    for (let step = 0; step <= steps; step++) {
      const call = ["trace", id, ...(step > 0 ? ["--step", String(step)] : [])];
      const here = await page.evaluate((text) => motionlab.tell("trace", text) && window.printed.splice(0).join("\n"), call.join(" "));
      const there = desktop(...call).trim();
      assert.match(there, /^frame/);
      const [ours, theirs] = [here, there].map((table) => table.split(/[,\n]/));
      assert.equal(ours.length, theirs.length, call.join(" "));
      // sin and its kin may differ in the last digit.
      const differing = ours.findIndex((cell, i) => cell !== theirs[i] && !(Math.abs(cell - theirs[i]) <= 1e-9 * Math.max(1, Math.abs(cell))));
      assert.equal(differing, -1, `${call.join(" ")}: ${ours[differing]}, not ${theirs[differing]}`);
    }
  }
});

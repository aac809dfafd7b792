// The sketchbook in the browser, and what it exports in the real p5.js.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { chromiumOptions, classroom, desktop, Lab, root, scratch, tablet, until } from "./lab.js";
import { library, openInP5 } from "./p5.js";

const browser = await chromium.launch(chromiumOptions);
after(() => browser.close());

// A name that a browser or p5 has taken, such as top, becomes myTop.
const inSketch = (column, code) => {
  const renamed = `my${column[0].toUpperCase()}${column.slice(1)}`;
  return new RegExp(`\\b${renamed.split(".")[0]}\\b`).test(code) ? renamed : column;
};

for (const lesson of readdirSync(join(root, "resources/lessons"))) {
  test(`${lesson}, exported, has the lesson's numbers in p5`, async () => {
    const sketch = join(scratch, `${lesson}.js`), frames = 60;
    desktop("export", lesson, "-o", sketch);
    const [header, ...rows] = desktop("trace", lesson, "--frames", String(frames)).trim().split("\n").map((row) => row.split(","));
    const { page } = await openInP5(browser, sketch);
    const names = header.slice(1).map((column) => inSketch(column, readFileSync(sketch, "utf8")));
    const real = await page.evaluate(`Array.from({ length: ${frames} }, () => (nextFrame(), [${names}].map((value) => value.length ?? +value)))`);
    assert.equal(rows.length, frames + 1);
    real.forEach((values, frame) => values.forEach((value, i) => {
      const ours = rows[frame + 1][i + 1];
      assert(Math.abs(value - ours) <= 1e-7 * (1 + Math.abs(value)), `${names[i]} at frame ${frame + 1}: ${value}, not ${ours}`);
    }));
    await page.close();
  });
}

test("an exported page and the gallery's p5.js sketches run in p5", async () => {
  const gallery = join(root, "resources/sketches/gallery");
  for (const what of ["gravity", ...readdirSync(gallery).filter((name) => name.endsWith(".js")).map((name) => join(gallery, name))]) {
    const file = join(scratch, "page.html"), page = await browser.newPage(), errors = [];
    desktop("export", what, "-o", file);
    page.on("pageerror", (error) => errors.push(error.message));
    await page.route("**/*", (route) => route.fulfill({ path: route.request().url().endsWith("p5.min.js") ? library : file }));
    await page.goto("http://localhost/");
    await until(async () => errors.length > 0 || (await page.evaluate("window.frameCount > 5")), what);
    assert.deepEqual(errors, [], what);
    await page.close();
  }
});

test("a sketch is typed, kept over a reload, and downloaded as a GIF", async (t) => {
  const lab = await (await classroom(t)).open();
  await lab.click("sketches", "newp5.js", "ruleEditor");
  await lab.press("Control+End");
  await lab.page.keyboard.type("let mine = 42;");
  await until(() => lab.page.url().endsWith("#sketch=1"));
  assert.equal(await lab.page.title(), "My sketch – Motion Lab");
  await lab.reload();
  assert.match((await lab.savedWork()).sketches[0].files[0].text.at(-1), /let mine = 42;/);
  const gif = await lab.download(async () => {
    await lab.click("share");
    await lab.press("g");
    await lab.click(/^Download$/);
  });
  assert.equal(readFileSync(gif, "latin1").slice(0, 6), "GIF89a");
});

test("on a tablet, a link and a picked file open as sketches", async (t) => {
  const file = join(scratch, "ボール.pde");
  writeFileSync(file, "float x;\nvoid draw() { x++; }\n");
  const page = await (await classroom(t, tablet)).visit(desktop("link", join(root, "resources/sketches/gallery/06-rope.js")));
  const lab = await new Lab(page).started();
  assert.equal(await page.title(), "06-rope – Motion Lab");
  await lab.tap("allSketches");
  await lab.choose(file, () => lab.tap("openSketchFile"));
  await until(async () => (await page.title()) === "ボール – Motion Lab");
  await lab.says(/^Processing$/);
});

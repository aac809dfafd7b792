// Our own sketches in the real p5.js, beside `motionlab trace` and `render`.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { chromiumOptions, desktop, root, scratch } from "./lab.js";
import { openInP5 } from "./p5.js";

const browser = await chromium.launch(chromiumOptions);
after(() => browser.close());

const folder = join(root, "tests/data/sketches");
for (const name of readdirSync(folder).filter((file) => file.endsWith(".js.txt"))) {
  test(`${name} is what p5 prints`, async () => {
    const { printed } = await openInP5(browser, join(folder, name.replace(".txt", "")));
    assert.deepEqual(printed, readFileSync(join(folder, name), "utf8").trimEnd().split("\n"));
  });
}

// The mean difference of a colour's level, out of 255.
async function differenceFrom(png) {
  const ours = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0))]));
  const [a, b] = [ours, drawingContext.canvas].map((picture) => {
    const context = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    context.fillStyle = "white";
    context.fillRect(0, 0, picture.width, picture.height);
    context.drawImage(picture, 0, 0);
    return context.getImageData(0, 0, picture.width, picture.height).data;
  });
  return a.reduce((total, level, i) => total + Math.abs(level - b[i]), 0) / (a.length * 0.75);
}

for (const name of ["data/sketches/drawing.js", "bench/sketches/flocking.js", "bench/sketches/tree.js", "bench/sketches/pixels.js"]) {
  test(`${name} has p5's values and picture`, async () => {
    const sketch = join(root, "tests", name), picture = join(scratch, "sketch.png"), frames = 20;
    const [header, ...rows] = desktop("trace", sketch, "--frames", String(frames)).trim().split("\n").map((row) => row.split(","));
    const { page } = await openInP5(browser, sketch);
    assert.equal(rows.length, frames + 1);
    for (const [frame, ...ours] of rows) {
      const real = await page.evaluate(`${frame > 0 ? "nextFrame();" : ""} [${header.slice(1)}].map((value) => value.length ?? value)`);
      real.forEach((value, i) => assert(Math.abs(value - ours[i]) <= 1e-9 * Math.abs(value), `${header[i + 1]} at frame ${frame}: ${ours[i]}, not ${value}`));
    }
    desktop("render", sketch, "--frame", String(frames), "-o", picture);
    const difference = await page.evaluate(differenceFrom, readFileSync(picture, "base64"));
    assert(difference < 2, `The pictures differ by ${difference}`);
  });
}

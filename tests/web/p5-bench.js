// The peer of tests/bench/sketches_bench.cpp for a whole frame: the real p5.js in Chromium.
//   node p5-bench.js SKETCH FRAMES    prints the wall time of a frame in ms, and the sketch's `sum`
import { chromium } from "playwright-core";
import { chromiumOptions } from "./lab.js";
import { openInP5 } from "./p5.js";

const browser = await chromium.launch(chromiumOptions);
const { page } = await openInP5(browser, process.argv[2]);
console.log(await page.evaluate((frames) => {
  const warm = frames / 2;
  let start;
  for (let frame = 0; frame < frames; frame++) {
    if (frame === warm) start = performance.now();
    nextFrame();
    // The canvas only notes its calls until it is asked for a picture.
    drawingContext.getImageData(0, 0, 1, 1);
  }
  return `${(performance.now() - start) / warm} ${sum}`;
}, Number(process.argv[3])));
await browser.close();

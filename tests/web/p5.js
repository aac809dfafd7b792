// The real p5.js in Chromium, run frame by frame as `motionlab trace` runs a sketch.
import { readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const library = fileURLToPath(new URL("node_modules/p5/lib/p5.min.js", import.meta.url));

// p5 would draw its first frame straight after setup, and the rest by the screen's clock.
function holdP5() {
  p5.prototype.registerMethod("init", function () {
    this.randomSeed(1);
    this.noiseSeed(1);
  });
  p5.prototype.registerMethod("afterSetup", () => {
    window._draw = p5.instance._draw = () => {};
    window.nextFrame = () => {
            for (const name of ["mouse", "pmouse"]) {
        p5.instance._setProperty(`${name}X`, Math.floor(width / 2));
        p5.instance._setProperty(`${name}Y`, Math.floor(height / 2));
      }
      if (isLooping() || frameCount === 0) redraw();
    };
  });
}

// Gives the page once setup has run, and the lines that the sketch prints.
export async function openInP5(browser, sketch) {
  const page = await browser.newPage();
  const printed = [];
  page.on("console", (message) => message.type() === "log" && printed.push(message.text()));
  const html = `<meta charset="utf-8"><link rel="icon" href="data:,"><script src="p5"></script><script>(${holdP5})()</script><script src="${basename(sketch)}"></script>`;
  await page.route("**/*", (route) => {
    const name = basename(new URL(route.request().url()).pathname);
    return route.fulfill(name ? { body: readFileSync(name === "p5" ? library : join(dirname(sketch), name)) } : { contentType: "text/html", body: html });
  });
  await page.goto("http://localhost/");
  await page.waitForFunction(() => window.nextFrame);
  return { page, printed };
}

// The site on a plain server under a sub-path, and a page of it in Chromium.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const site = join(root, "build/web");
export const scratch = mkdtempSync(join(tmpdir(), "motionlab-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

export const desktop = (...args) => spawnSync(join(root, "build/bin/motionlab"), args, { encoding: "utf8", maxBuffer: 2 ** 28 }).stdout;

export const chromiumOptions = {
  executablePath: process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-quic"],
};

// `alter(name, bytes)` may change a file, or throw to drop the connection.
export async function serve(alter = (name, bytes) => bytes) {
  const types = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml", ".png": "image/png" };
  const sent = [];
  const server = createServer((request, response) => {
    const name = new URL(request.url, "http://x").pathname.replace("/class/3b/", "") || "index.html";
    try {
      const bytes = alter(name, readFileSync(join(site, name)));
      sent.push({ name, bytes });
      response.writeHead(200, { "Content-Type": types[extname(name)] ?? "application/octet-stream" }).end(bytes);
    } catch {
      response.destroy();
    }
  }).unref();
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  return { address: `http://localhost:${server.address().port}/class/3b/`, sent, stop: () => server.close().closeAllConnections() };
}

export async function until(isSo, what = isSo) {
  for (const end = Date.now() + 20000; ; await sleep(40)) {
    const found = await isSo();
    if (found) return found;
    assert(Date.now() < end, `It never came about: ${what}`);
  }
}

export const upright = (x) => new RegExp(`^from \\(${x}, .*\\) to \\(${x}, `);

// Widgets are found as a screen reader finds them, and used with the real mouse, finger and keys.
export class Lab {
  constructor(page) {
    this.page = page;
    // Or the first picker might come before the browser has been told to hand it over.
    page.on("filechooser", () => {});
  }

  async started() {
    await this.page.waitForSelector("#cover[data-state=running]", { state: "attached" });
    await this.page.locator("#mirroring").dispatchEvent("click");
    await until(() => /#(lesson|sketch)/.test(this.page.url()));
    return this;
  }

  async reload() {
    await this.page.reload();
    return this.started();
  }

  // By its object name, or by a pattern for what it says.
  part(name) {
    const mirror = this.page.locator("#mirror");
    return (typeof name === "string" ? mirror.locator(`[data-name="${name}"]`) : mirror.getByLabel(name).or(mirror.getByText(name))).last();
  }

  async box(name) {
    // The mirror follows the widgets a moment later.
    await this.part(name).waitFor();
    await sleep(200);
    return this.part(name).boundingBox();
  }

  async centre(name) {
    const box = await this.box(name);
    return [box.x + box.width / 2, box.y + box.height / 2];
  }

  async click(...names) {
    for (const name of names) await this.page.mouse.click(...(await this.centre(name)));
  }

  async tap(...names) {
    for (const name of names) await this.page.touchscreen.tap(...(await this.centre(name)));
  }

  // Each finger is [from, to].
  async slide(...fingers) {
    const session = await this.page.context().newCDPSession(this.page);
    const at = (share) => fingers.map(([[x, y], [toX, toY]], id) => ({ id, x: x + (toX - x) * share, y: y + (toY - y) * share }));
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
    for (let step = 1; step <= 10; step++) await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(step / 10) });
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  async drop(name, files) {
    const [x, y] = await this.centre(name);
    const session = await this.page.context().newCDPSession(this.page);
    for (const type of ["dragEnter", "dragOver", "drop"])
      await session.send("Input.dispatchDragEvent", { type, x, y, data: { items: [], files, dragOperationsMask: 1 } });
  }

  // Saves a screenshot, if MOTIONLAB_PICTURES names a folder.
  async look(name) {
    if (process.env.MOTIONLAB_PICTURES) await this.page.screenshot({ path: join(process.env.MOTIONLAB_PICTURES, `${name}.png`) });
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  says(pattern) {
    return this.part(pattern).waitFor();
  }

  // On the board.
  async addLine(x) {
    await this.click("equation");
    await this.page.keyboard.type(`x = ${x}\n`);
    await this.says(upright(x));
  }

  // The path of what `act` downloads.
  async download(act) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), act()]);
    const path = join(mkdtempSync(join(scratch, "download-")), download.suggestedFilename());
    await download.saveAs(path);
    return path;
  }

  async choose(paths, act) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), act()]);
    await chooser.setFiles(paths);
  }

  async savedWork() {
    const path = await this.download(async () => {
      await this.press("Control+Shift+S");
      await this.click(/^(Download|ダウンロード)$/);
    });
    return { path, ...JSON.parse(readFileSync(path, "utf8")) };
  }
}

export const laptop = { viewport: { width: 1366, height: 700 } };
export const tablet = { viewport: { width: 810, height: 1010 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

// A new user's browser, closed when the test ends. An error in a page, or a request elsewhere, fails the test.
export async function classroom(test, device = laptop, alter = undefined) {
  const server = await serve(alter);
  const browser = await chromium.launch(chromiumOptions);
  const context = await browser.newContext({ locale: "en-GB", permissions: ["clipboard-read", "clipboard-write"], ...device });
  context.setDefaultTimeout(20000);
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().stack));
  // The last two are Chromium's own PDF viewer, in which a worksheet opens.
  const allowed = [server.address, "blob:", "data:", "chrome-extension://mhjfbmdgcfjbbpaeojofohoefgiehjai/", "chrome://resources/"];
  context.on("request", (request) => allowed.some((start) => request.url().startsWith(start)) || faults.push(request.url()));
  test.after(async () => {
    await browser.close();
    assert.deepEqual(faults, []);
  });
  const visit = async (link = "") => {
    const page = await context.newPage();
    await page.goto(server.address + link.trim());
    return page;
  };
  return { server, context, visit, open: async (link) => new Lab(await visit(link)).started() };
}

// Times the site in Chromium and the desktop program by turns, and prints rows for docs/performance.md.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { chromiumOptions, desktop, root, scratch, serve, until } from "./lab.js";

const turns = 7;

function onDesktop(name) {
  const file = join(scratch, "result.json");
  const options = [`--benchmark_filter=^${name}`, "--benchmark_repetitions=1", `--benchmark_out=${file}`];
  execFileSync(join(root, "build/bin/motionlab_bench"), options, { stdio: "ignore" });
  return JSON.parse(readFileSync(file, "utf8")).benchmarks[0];
}

// Notes each picture of the stage that reaches the page.
function watchCanvas() {
  const put = CanvasRenderingContext2D.prototype.putImageData;
  window.pictures = [];
  CanvasRenderingContext2D.prototype.putImageData = function (pixels, ...place) {
    put.call(this, pixels, ...place);
    if (pixels.width * pixels.height > (innerWidth * innerHeight) / 8) window.pictures.push(performance.now());
  };
}

const server = await serve();
const browser = await chromium.launchPersistentContext(join(scratch, "profile"), { ...chromiumOptions, viewport: null });
await browser.addInitScript(watchCanvas);

// In a new tab, as a first start: work that was saved would be opened too.
async function inTab(link, [width, height], measure) {
  const page = await browser.newPage();
  await page.setViewportSize({ width, height });
  // The browser is still busy making the tab.
  await sleep(1500);
  await page.goto(server.address + link.trim());
  // Asking any sooner would take time from the start.
  await sleep(2000);
  await page.waitForFunction(() => window.pictures.length > 0, null, { polling: 200 });
  const figure = await measure(page);
  await page.evaluate(() => addEventListener("pagehide", () => localStorage.clear()));
  await page.goto("about:blank");
  await page.close();
  return figure;
}

// The milliseconds of CPU that the page's thread takes in three seconds, and the pictures that it makes.
async function work(page) {
  const session = await browser.newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const now = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return [1000 * metrics.find(({ name }) => name === "TaskDuration").value, await page.evaluate(() => window.pictures.length)];
  };
  await sleep(2500);
  const before = await now();
  await sleep(3000);
  return (await now()).map((figure, i) => figure - before[i]);
}

const firstBytes = await inTab("#lang=ja", [1400, 880], async (page) => {
  const names = await page.evaluate(() =>
    performance.getEntriesByType("resource").filter((entry) => entry.startTime < window.pictures[0]).map((entry) => entry.name));
  await until(() => page.evaluate(() => navigator.serviceWorker.controller !== null));
  const first = new Map(server.sent.filter(({ name }) => name === "index.html" || names.includes(server.address + name)).map(({ name, bytes }) => [name, bytes]));
  return [...first.values()].reduce((sum, bytes) => sum + gzipSync(bytes).length, 0);
});

const particles = desktop("link", join(root, "tests/bench/lessons/particles"));
const rows = [
  { work: "start from the cache", target: 6, ours: [], theirs: [] },
  { work: "a whole frame of 10,000 particles", target: 3, ours: [], theirs: [] },
];
for (let turn = 0; turn < turns; turn++) {
  rows[0].ours.push(await inTab("", [1400, 880], (page) => page.evaluate(() => window.pictures[0])));
  rows[0].theirs.push(onDesktop("ourWindow")["wall ms"]);
  const [milliseconds, pictures] = await inTab(particles, [1920, 1080], work);
  // It makes up for a late picture with more frames of the rule, which then count against it.
  rows[1].ours.push(milliseconds / pictures);
  rows[1].theirs.push(onDesktop("wholeParticlesFrame").cpu_time);
}
const [idle] = await inTab("#lesson=lines", [1400, 880], work);
await browser.close();

const spread = (figures) => [0, (turns - 1) / 2, turns - 1].map((place) => [...figures].sort((a, b) => a - b)[place]);
const text = (figures, unit) => {
  const [low, median, high] = figures.map((figure) => Number(figure.toPrecision(3)));
  return `${median} ${unit} (${low} to ${high})`;
};
console.log("| work | in the browser | on the desktop | result | target |\n|---|---|---|---|---|");
for (const row of rows) {
  const [ours, theirs] = [spread(row.ours), spread(row.theirs)];
  const ratio = ours.map((figure, i) => figure / theirs[2 - i]);
  const verdict = ratio[2] <= row.target ? "met" : ratio[1] <= row.target ? "**median only**" : "**missed**";
  console.log(`| ${row.work} | ${text(ours, "ms")} | ${text(theirs, "ms")} | ${text(ratio, "times as much")} | at most ${row.target}: ${verdict} |`);
}
console.log(`\nBefore the first picture in Japanese: ${(firstBytes / 1e6).toFixed(2)} MB with gzip. Idle: ${idle.toFixed(1)} ms of CPU in 3 s.`);

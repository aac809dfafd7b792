// Runs a sketch in node with as little of p5 as it needs. Its drawing calls do nothing.
//   node --jitless bare.cjs SKETCH FRAMES    prints the CPU time of a frame in ms, and the sketch's `sum`
const { readFileSync } = require("node:fs");
const { runInThisContext } = require("node:vm");

runInThisContext(`
  let width, height, pixels, frameCount = 0, state = 1;
  function createCanvas(w, h) { width = w; height = h; pixels = new Uint8ClampedArray(4 * w * h); }
  function random(low, high) { state = (state * 1664525 + 1013904223) % 4294967296; return state / 4294967296 * (high - low) + low; }
  ${["background", "fill", "noStroke", "circle", "rect", "line", "loadPixels", "updatePixels"].map((name) => `function ${name}() {}`).join("\n")}`);
runInThisContext(`${readFileSync(process.argv[2], "utf8")}\nsetup();`);
const frames = Number(process.argv[3]);
const before = process.cpuUsage();
const sum = runInThisContext(`while (frameCount < ${frames}) { frameCount++; draw(); } sum`);
const { user, system } = process.cpuUsage(before);
console.log((user + system) / 1000 / frames, sum);

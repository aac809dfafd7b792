import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { classroom, desktop, laptop, root, scratch, until, upright } from "./lab.js";

const desktopWork = join(root, "tests/data/version-2.motion");

function fileOf(name, contents) {
  mkdirSync(join(scratch, name, ".."), { recursive: true });
  writeFileSync(join(scratch, name), contents);
  return join(scratch, name);
}

function linkOf(document) {
  const json = Buffer.from(JSON.stringify(document));
  const size = Buffer.alloc(4);
  size.writeUInt32BE(json.length);
  return `#pack=${Buffer.concat([size, deflateSync(json)]).toString("base64url")}&v=1`;
}

test("the desktop's file opens here, and this one's opens there with the same run", async (t) => {
  const lab = await (await classroom(t)).open();
  await lab.choose(desktopWork, () => lab.press("Control+o"));
  await until(() => lab.page.url().includes(JSON.parse(readFileSync(desktopWork, "utf8")).current));
  assert.equal(desktop("trace", (await lab.savedWork()).path), desktop("trace", desktopWork));
});

test("a table in Shift_JIS is dropped on the board", async (t) => {
  const room = await classroom(t);
  const lab = await room.open("#lesson=lines");
  const wall = Buffer.from([0x82, 0xa9, 0x82, 0xd7]);
  const table = fileOf("線.csv", Buffer.concat([Buffer.from("name,x1,y1,x2,y2\r\n"), wall, Buffer.from(",0,0,3,4\r\n")]));
  await lab.drop("scene", [table]);
  await lab.says(/かべ/);
  assert.match((await lab.savedWork()).path, /Board \d\.motion$/);
});

test("the stage is exported, and a Japanese worksheet has text", async (t) => {
  const lab = await (await classroom(t, { ...laptop, locale: "ja" })).open("#lesson=gravity&step=3");
  await lab.click(/^ファイル/, /^ステージを画像として書き出す/);
  await lab.says("fileName");
  await lab.page.keyboard.type("ball.svg");
  assert.match(readFileSync(await lab.download(() => lab.press("Enter")), "utf8"), /<svg/);
  await lab.press("Control+p");
  const sheet = await lab.download(() => lab.click("saveWorksheet", /^ダウンロード$/));
  assert.match(execFileSync("pdftotext", [sheet, "-"], { encoding: "utf8" }), /時間が2倍になると/);
});

test("a class's folder is marked", async (t) => {
  const lab = await (await classroom(t)).open("#lesson=add-gravity");
  fileOf("3B/10.js", "x += vx;");
  fileOf("3B/9.js", "x += vx; y += vy; vy += gravity;");
  await lab.click(/^Teach$/, /^Mark the class/);
  await lab.choose(join(scratch, "3B"), () => lab.click("addClassFolder"));
  await lab.says(/^Students: 2\./);
  const marks = readFileSync(await lab.download(() => lab.click("saveMarks", /^Download$/)), "utf8");
  assert.match(marks, /\r\n9,0,Fail,.*\r\n10,0,Fail,/);});

test("a lesson's folder opens", async (t) => {
  const lab = await (await classroom(t)).open();
  await lab.choose(join(root, "tests/bench/lessons/gas"), () => lab.click(/^File$/, /^Open a lesson.s or/));
  await until(() => lab.page.url().includes("lesson=gas"));
});

test("a copied link, and its QR code, bring a board to another student beside their own", async (t) => {
  const [teacher, student] = [await classroom(t), await classroom(t)];
  const lab = await teacher.open("#lesson=lines");
  await lab.addLine(4);
  await lab.click(/^File$/, /^Copy link$/);
  const link = await until(() => lab.page.evaluate(() => navigator.clipboard.readText()));
  assert(link.startsWith(`${teacher.server.address}#pack=`));
  // The code has the board as the class sees it, so its answers are shown first.
  await lab.click(/^Teach$/, /^Present$/, "reveal", "more", /^QR code for this step$/);
  await lab.box("qrCode");
  const screen = fileOf("screen.png", await lab.page.screenshot());
  assert.equal(execFileSync("zbarimg", ["--quiet", "--raw", screen], { encoding: "utf8", stdio: "pipe" }).trim(), link);

  const theirs = await student.open("#lesson=lines");
  await theirs.addLine(1);
  await theirs.page.goto(link.replace(teacher.server.address, student.server.address));
  await theirs.says(upright(4));
  await theirs.page.goBack();
  await theirs.says(upright(1));
});

test("a plan's link is followed, and its text stays text", async (t) => {
  const markup = '<img src="x" onerror="document.title=1">';
  const plan = { format: "motionlab-plan", version: 2, title: markup, items: [{ lesson: "spring", note: markup }, { lesson: "gravity" }] };
  const lab = await (await classroom(t)).open(linkOf(plan));
  await lab.says(/<img src="x"/);
  assert.match(lab.page.url(), /#lesson=spring/);
  assert.equal(await lab.page.locator("#mirror img").count(), 0);
});

test("a damaged or newer link is explained", async (t) => {
  const room = await classroom(t);
  const link = desktop("link", desktopWork).trim();
  const lab = await room.open(link.slice(0, 200));
  await lab.says(/cut off or damaged/);
  await lab.page.goto(room.server.address + link.replace("v=1", "v=2"));
  await lab.says(/newer Motion Lab/);
});

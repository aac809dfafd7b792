// A teacher's week, from a lesson of her own to the next class.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { classroom, desktop, scratch, tablet, until } from "./lab.js";

const folder = join(scratch, "2B");

async function fill(lab, name, text) {
  await lab.click(name);
  await lab.press("Control+a");
  await lab.page.keyboard.type(text);
}

async function writeLesson(lab) {
  await lab.click(/^Teach$/, /^New lesson from this/);
  await fill(lab, "write:lesson", "Dropping");
  const photo = join(scratch, "photo.jpg");
  await lab.page.screenshot({ path: photo, type: "jpeg", clip: { x: 600, y: 40, width: 120, height: 80 } });
  await lab.choose(photo, () => lab.click("addPicture"));
  await lab.says(/picture-1\.png/);
  await lab.click("addFormula", "write:task");
  await lab.press("Home", "Enter");
  await lab.click("addStep", "write:task");
  await lab.press("ArrowDown", "Enter");
  await fill(lab, "write:question", "Which grows?");
  await fill(lab, "write:choice1", "The radius");
  await fill(lab, "write:choice2", "The speed");
  await lab.click("write:right2");
  await lab.says(/No mistakes found/);
  await lab.look("written");
  return lab.download(() => lab.click("saveLesson", /^Download$/));
}

async function setHomework(lab) {
  await lab.click("giveLesson", "courseTree");
  await lab.page.keyboard.type("Exercise: Unstick");
  await lab.click("addChosen");
  await lab.look("set");
  await lab.click("linkEdited");
  const link = await until(() => lab.page.evaluate(() => navigator.clipboard.readText()).then((text) => text.includes("#pack=") && text), "a link");
  await lab.click("closePlan", "closeLessonEditor");
  return link;
}

async function doHomework(lab) {
  await lab.says("studentName");
  await lab.page.keyboard.type("Aiko\n");
  await lab.tap("next", "choice1", "runPrediction");
  await lab.says(/Not quite/);
  await lab.tap("next", "showHint", "checkExercise");
  assert.equal(await lab.part("showAnswer").count(), 0);
  await lab.look("doing");
  await (await lab.reload()).tap("handIn");
  await lab.says(/1 of 2 left/);
  await lab.look("handing");
  return lab.download(() => lab.tap("saveHandIn"));
}

// Thirty students, from one real file: ten right, twelve wrong and eight empty. Two hand in twice, and two files are damaged.
function generateClass(real) {
  const text = readFileSync(real, "utf8");
  const exercise = (name) => readFileSync(join(import.meta.dirname, "../../resources/exercises/unstick", name), "utf8").split("\n");
  const write = (name, seat, kind, time) => {
    const work = { ...JSON.parse(text), student: `${seat} 生徒` };
    work.handIn.time = time;
    const [question] = Object.keys(work.efforts).filter((key) => key !== "unstick/task");
    work.efforts[question].firstGuess.choice = kind === "right" ? 2 : 1;
    const rule = kind === "right" ? exercise("answer.js") : [`const seat = ${seat}; // ${seat} 生徒`, ...exercise("rule.js")];
    work.lessons = [{ id: "unstick", step: "task", steps: [{ id: "task", rule }] }];
    writeFileSync(join(folder, name), JSON.stringify(kind === "empty" ? { ...work, lessons: [], efforts: {}, done: [] } : work));
  };
  mkdirSync(folder);
  for (let seat = 1; seat <= 30; seat++) write(`${seat}.motion`, seat, seat <= 10 ? "right" : seat <= 22 ? "wrong" : "empty", "2030-04-09T12:00:00Z");
  for (const seat of [1, 2]) write(`${seat} old.motion`, seat, "wrong", "2030-04-08T12:00:00Z");
  writeFileSync(join(folder, "cut.motion"), text.slice(0, 500));
  writeFileSync(join(folder, "blank.motion"), "");
  execFileSync("python3", ["-m", "zipfile", "-c", `${folder}.zip`, folder]);
}

test("a lesson is written, set, done by a class of 30, marked and discussed", async (t) => {
  const [school, home] = [await classroom(t), await classroom(t, tablet)];
  const teacher = await school.open("#lesson=gravity");
  const lesson = await writeLesson(teacher);
  execFileSync("python3", ["-m", "zipfile", "-e", lesson, scratch]);
  assert.equal(desktop("verify", join(scratch, "Dropping")), "No mistakes found.\n");

  const link = await setHomework(teacher);
  const real = await doHomework(await home.open(link.slice(link.indexOf("#"))));
  assert.equal(basename(real), "Aiko - Dropping.motion");
  generateClass(real);

  for (const dropped of [readdirSync(folder).map((name) => join(folder, name)), [`${folder}.zip`]]) {
    await teacher.drop("scene", dropped);
    await teacher.says(/^Students: 30\. Handed in more than once: 2\. .* cannot be read: 2\./);
    await teacher.says(/^12 of 30 never put the ball back$/);
    await teacher.says(/^12 of 30 chose A: The radius$/);
    await teacher.look("sheet");
    await teacher.click("closeSheet");
  }
  await teacher.click(/^Teach$/, /^Mark the class/);
  await teacher.choose([real], () => teacher.click("addClassFiles"));
  await teacher.says(/^Students: 31\./);
  const table = readFileSync(await teacher.download(() => teacher.click("saveMarks", /^Download$/)), "utf8").split("\r\n");
  assert.deepEqual([table[1], table[11], table[31]].map((row) => row.split(",").slice(0, 4).join()), ["1 生徒,2,Right,Pass", "11 生徒,0,Wrong,Fail", "Aiko,0,Wrong,Untried"]);
  const fontsFetched = () => school.server.sent.filter(({ name }) => name.includes("font-")).length;
  const fontsBefore = fontsFetched();
  const slips = await teacher.download(() => teacher.click("saveSlips", /^Download$/));
  const printed = execFileSync("pdftotext", [slips, "-"], { encoding: "utf8" });
  assert.equal(printed.match(/(生徒|Aiko)\s+Dropping: \d of 2 right/g).length, 31);

  await teacher.click("showExample", "checkExercise");
  await teacher.says(/is turned back into it/);
  // Making a PDF's text searchable asks after one radical, whose piece is two files.
  assert.ok(fontsFetched() <= fontsBefore + 2);
  assert.equal(await teacher.part(/生徒/).count(), 0);
  await teacher.look("example");
  await teacher.click("leave", "remedy");
  await teacher.says("marks");
  assert.equal(await teacher.part(/\d 生徒/).count(), 0);
  await teacher.look("nameless");
});

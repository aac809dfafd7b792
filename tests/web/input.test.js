import assert from "node:assert/strict";
import { test } from "node:test";
import { classroom, laptop, tablet, until, upright } from "./lab.js";

const isTyping = (lab) => lab.page.evaluate(() => document.activeElement.id === "typing");

// The board opens with A(-2, -3) and B(5, 4).
async function unitOf(lab) {
  const [a, b] = [await lab.centre(/^Start of segment AB/i), await lab.centre(/^End of segment AB/i)];
  return { a, b, unit: (b[0] - a[0]) / 7 };
}

test("the mouse drags an end, and the keys move it and undo", async (t) => {
  const lab = await (await classroom(t)).open("#lesson=lines");
  const { b, unit } = await unitOf(lab);
  await lab.page.mouse.move(...b);
  await lab.page.mouse.down();
  await lab.page.mouse.move(b[0] - 7 * unit, b[1], { steps: 5 });
  await lab.page.mouse.up();
  // CD is y = 2 - x / 2.
  await lab.says(/^They cross at \(.2, 3\)/);
  await lab.press("Control+z");
  await lab.says(/^They cross at \(2, 1\)/);
});

test("a finger drags, two pinch, and a cancelled one is forgotten", async (t) => {
  const lab = await (await classroom(t, tablet)).open("#lesson=lines");
  const { b, unit } = await unitOf(lab);
  const session = await lab.page.context().newCDPSession(lab.page);
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: 100, y: 300, id: 7 }] });
  await session.send("Input.dispatchTouchEvent", { type: "touchCancel", touchPoints: [] });
  await lab.slide([b, [b[0] - 7 * unit, b[1]]]);
  await lab.says(/^They cross at \(.2, 3\)/);
  await lab.tap("undoLines");
  const [x, y] = await lab.centre("scene");
  await lab.slide([[x - 200, y], [x - 100, y]], [[x + 200, y], [x + 100, y]]);
  const zoom = (await unitOf(lab)).unit / unit;
  assert(Math.abs(zoom - 0.5) < 0.06, `${zoom}`);
  await lab.says(/^They cross at \(2, 1\)/);
  assert(!(await isTyping(lab)));
});

test("the window is the page, with a pixel for each of the screen's, whichever way it is held", async (t) => {
  const lab = await (await classroom(t, tablet)).open();
  const canvas = () => lab.page.locator("canvas").evaluate((each) => [each.width, each.height, each.getBoundingClientRect().top].join());
  assert.equal(await canvas(), "1620,2020,0");
  await lab.page.setViewportSize({ width: 1080, height: 740 });
  await until(async () => (await canvas()) === "2160,1480,0");
  await lab.tap("next");
  await lab.says(/^2 of \d$/);
});

test("a finger scrolls the lessons without opening one", async (t) => {
  const lab = await (await classroom(t, tablet)).open();
  await lab.tap("showSidebar");
  await lab.says(/^Angle and speed$/);
  await lab.slide([[150, 900], [150, 200]]);
  await until(async () => (await lab.part(/^Angle and speed$/).count()) === 0);
  assert.match(lab.page.url(), /constant-velocity/);
});

test("the on-screen keyboard comes for a field alone, and types into it", async (t) => {
  const lab = await (await classroom(t, tablet)).open("#lesson=lines");
  await lab.tap("vectors");
  assert(!(await isTyping(lab)));
  await lab.tap("equation");
  assert(await isTyping(lab));
  await lab.page.keyboard.insertText("x = 44");
  await lab.press("Backspace", "Enter");
  await lab.says(upright(4));
  await lab.tap("scene");
  await until(async () => !(await isTyping(lab)));
});

test("Japanese is composed in place, and a rare kanji brings its piece of the font", async (t) => {
  const room = await classroom(t, { ...laptop, locale: "ja", serviceWorkers: "block" });
  const lab = await room.open("#lesson=lines");
  await lab.click("boardTitle");
  await lab.press("Control+a");
  const session = await room.context.newCDPSession(lab.page);
  const fetched = room.server.sent.length;
  for (const text of ["た", "たか"])
    await session.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
  assert.equal(room.server.sent.length, fetched);
  await session.send("Input.insertText", { text: "髙" });
  await lab.press("Enter");
  await until(async () => (await lab.page.title()) === "髙 – Motion Lab");
  await until(() => room.server.sent.slice(fetched).filter(({ name }) => name.includes("font-")).length === 1);
});

test("every later piece of the font replaces its empty boxes too", async (t) => {
  const lab = await (await classroom(t)).open("#lesson=lines");
  async function pictureOf(title) {
    await lab.click("boardTitle");
    await lab.press("Control+a");
    await lab.page.keyboard.insertText(title);
    await lab.press("Enter", "Tab");
    await until(async () => (await lab.page.title()).startsWith(title));
    return lab.page.screenshot({ clip: await lab.box("boardTitle") });
  }
  // Each pair is in a piece of its own, and two empty boxes would look the same.
  for (const [one, other] of ["あい", "髙髯", "﨑﨔"]) {
    await until(async () => {
      const picture = await pictureOf(one);
      return !picture.equals(await pictureOf(other)) && picture.equals(await pictureOf(one));
    }, `the shape of ${one}`);
  }
});

test("a rule is typed, a slip in it is explained, and text is copied and pasted", async (t) => {
  const lab = await (await classroom(t)).open("#lesson=gravity&step=2");
  await lab.click("ruleEditor");
  await lab.press("Control+a", "Control+c");
  assert.match(await lab.page.evaluate(() => navigator.clipboard.readText()), /^const gravity = 1;\n/);
  await lab.page.evaluate(() => navigator.clipboard.writeText("let x = 1;\nfunction frame() { x += 2; }\n"));
  await lab.press("Control+v");
  await lab.page.keyboard.type("let y = ex;");
  await lab.says(/^let x = 1;\s+function frame\(\) { x \+= 2; }\s+let y = ex;$/);
  await lab.says(/“ex”/);
  await lab.page.locator("[aria-live=polite]").getByText(/“ex”/).waitFor({ state: "attached" });
});

test("the board takes a table from the Edit menu, and gives a picture", async (t) => {
  const lab = await (await classroom(t)).open("#lesson=lines");
  await lab.page.evaluate(() => navigator.clipboard.writeText("name\tx1\ty1\tx2\ty2\nwall\t0\t-4\t3\t-4\n"));
  await lab.click(/^Edit$/, /^Paste lines$/);
  await lab.says(/wall/);
  await lab.press("Control+Shift+C");
  await until(() => lab.page.evaluate(async () => (await navigator.clipboard.read())[0]?.types.includes("image/png")));
});

test("presenting fills the page, obeys a clicker, and gives the window back", async (t) => {
  const lab = await (await classroom(t)).open("#lesson=gravity&step=1");
  await lab.click(/^Teach$/, /^Present$/);
  await lab.says("leave");
  await lab.press("PageDown");
  await until(() => lab.page.url().endsWith("step=2"));
  await lab.click("leave");
  await lab.says("search");
  await lab.press("PageDown");
  await lab.says(/^3 of \d$/);
});

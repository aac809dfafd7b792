import assert from "node:assert/strict";
import { test } from "node:test";
import { classroom, laptop, until, upright } from "./lab.js";

const records = (lab) => lab.page.evaluate(() => Object.entries(localStorage).filter(([key]) => key.includes("/work/")).join());
const keptOffline = (lab) => until(() => lab.page.evaluate(() => navigator.serviceWorker.controller !== null));

test("work and settings survive a reload that comes at once", async (t) => {
  const lab = await (await classroom(t)).open("#lesson=lines");
  await lab.addLine(4);
  await lab.click(/^View$/, /^Language/, /^日本語$/);
  await lab.reload();
  await lab.says(/\(4, .*\(4, /);
  await lab.says(/^ファイル/);
});

test("work survives a killed tab", async (t) => {
  const room = await classroom(t);
  const lab = await room.open("#lesson=lines");
  const first = await until(() => records(lab));
  await lab.addLine(4);
  await until(async () => (await records(lab)) !== first);
  (await room.context.newCDPSession(lab.page)).send("Page.crash").catch(() => {});
  await lab.page.waitForEvent("crash");
  await (await room.open()).says(upright(4));
});

test("two tabs take turns at one piece of work", async (t) => {
  const room = await classroom(t);
  const leave = (lab) => lab.page.evaluate(() => dispatchEvent(new Event("blur")));
  const one = await room.open("#lesson=lines");
  await one.addLine(1);
  await leave(one);
  const two = await room.open("#lesson=lines");
  await two.addLine(2);
  await leave(two);
  await one.addLine(3);
  await Promise.all([one.page.close(), two.page.close()]);
  const later = await room.open();
  for (const line of [upright(1), upright(2), upright(3)]) await later.says(line);
});

test("work that another tab writes meanwhile is not written over", async (t) => {
  const lab = await (await classroom(t)).open("#lesson=lines");
  await until(() => records(lab));
  await lab.addLine(4);
  await lab.page.evaluate(() => localStorage.setItem(sessionStorage.getItem("motionlab/work/"), "1 theirs"));
  await lab.reload();
  await lab.says(upright(4));
  assert.match(await records(lab), /1 theirs/);
});

for (const [trouble, reason, cause] of [
  ["full", /storage for this site is full/, () => {
    for (let size = 2 ** 22, count = 0; size >= 1; ) {
      try {
        localStorage.setItem(`other${count++}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  }],
  ["refused", /does not let this site store/, () => {
    for (const name of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
  }],
]) {
  test(`storage that is ${trouble} is reported, with a download on offer`, async (t) => {
    const room = await classroom(t);
    await room.context.addInitScript(cause);
    const lab = await room.open("#lesson=lines");
    await lab.says(reason);
    assert.match(await lab.download(() => lab.click("remedy", /^Download$/)), /\.motion$/);
  });
}

test("after one visit it works offline, and can be installed", async (t) => {
  const room = await classroom(t);
  const lab = await room.open("#lesson=lines");
  await keptOffline(lab);
  const { errors, data } = await (await room.context.newCDPSession(lab.page)).send("Page.getAppManifest");
  assert.deepEqual([errors, JSON.parse(data).display], [[], "standalone"]);
  await lab.page.close();
  room.server.stop();
  await (await room.open("#lesson=gravity&lang=ja")).says(/^重力$/);
});

test("a new version of the site takes over, and keeps the work", async (t) => {
  let isNew = false;
  const renamed = (name, bytes) => isNew && ["index.html", "worker.js"].includes(name)
    ? bytes.toString().replace('version = "', 'version = "next-').replace("<body>", '<body id="next">') : bytes;
  const lab = await (await classroom(t, laptop, renamed)).open("#lesson=lines");
  await keptOffline(lab);
  await lab.addLine(4);
  isNew = true;
  await lab.reload();
  assert.equal(await lab.page.evaluate(() => document.body.id), "next");
  await lab.says(upright(4));
  await until(async () => /^[^,]* next-[^,]*$/.test((await lab.page.evaluate(() => caches.keys())).join()));
});

test("starting afresh leaves nothing for the next student", async (t) => {
  const lab = await (await classroom(t)).open("#lesson=lines");
  await lab.addLine(4);
  await Promise.all([lab.page.waitForEvent("load"), lab.click(/^File$/, /^Start afresh/, "erase")]);
  await lab.started();
  await lab.click("lineBoard");
  await lab.says("equation");
  assert.equal(await lab.part(upright(4)).count(), 0);
});

// The playground as a static host serves it.
import assert from "node:assert/strict";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import test, { after } from "node:test";
import { gzipSync } from "node:zlib";

import { launchChromium, Tab } from "./browser.js";
import { caveText, nativeProgram, root, run, scratchFolder, writeGame } from "./support.js";

const site = path.join(root, "build/web");

// It serves from a subfolder, sends no special header, and does not know the type of .wasm.
const host = http.createServer((request, response) => {
  const name = request.url.replace("/games/surefoot/", "") || "index.html";
  if (!fs.readdirSync(site).includes(name)) return response.writeHead(404).end();
  const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };
  response.writeHead(200, {
    "Content-Type": types[path.extname(name)] ?? "application/octet-stream",
  });
  response.end(fs.readFileSync(path.join(site, name)));
});
await once(host.listen(0, "127.0.0.1"), "listening");
const address = `http://127.0.0.1:${host.address().port}/games/surefoot/`;
const browser = await launchChromium();
after(async () => {
  await browser.close();
  host.close();
});

/** Without a graphics card, drawing is most of a test's cost, and this draws a sixteenth as much. */
const cheap = { deviceScaleFactor: 0.25 };

test("all of it is at most 2 MB, gzipped", (t) => {
  const sizes = fs
    .readdirSync(site)
    .map((name) => gzipSync(fs.readFileSync(path.join(site, name))));
  const total = sizes.reduce((sum, { length }) => sum + length, 0);
  t.diagnostic(`${total} bytes`);
  assert.ok(total <= 2_000_000, `${total} bytes`);
});

test("a designer plays, tunes, reloads, opens a map, checks it and downloads a run", async (t) => {
  const folder = scratchFolder(t);
  const tab = await Tab.open(t, browser, address);
  const start = await tab.wait("the ground", ({ grounded }) => grounded);
  assert.equal(start.level, "The grove");
  await tab.hold("ArrowRight", "a walk", ({ position }) => position[0] > start.position[0] + 2);
  await tab.hold("Space", "a jump", ({ grounded }) => !grounded);
  await tab.screenshot("grove");

  await tab.key("Enter");
  await tab.key("Tab");
  await tab.click("run.speed", 0.3);
  const { changed } = await tab.wait("the change", (status) => "run.speed" in status.changed);
  const reloaded = await tab.reload();
  assert.deepEqual(reloaded.changed, changed);
  assert.equal(reloaded.panel, "Tune");
  await tab.key("Enter");
  await tab.screenshot("reloaded");
  const tuning = JSON.parse(fs.readFileSync(await tab.download("Save", folder), "utf8"));
  assert.equal(tuning.run.speed, Number(changed["run.speed"]));

  await tab.choose("Choose a folder", writeGame(folder).game);
  const opened = await tab.wait("the map", ({ level }) => level === "cave.tmx");
  assert.deepEqual(opened.position.slice(0, 2), [12, 48]);
  assert.doesNotMatch(opened.notices.join(), /sheet/);
  await tab.click("Check");
  await tab.click("Check the level");
  const { check } = await tab.wait("the report", (status) => status.check);
  assert.deepEqual([check.reached, check.targets], [1, 1]);
  await tab.screenshot("checked");

  await tab.click("watch Finish");
  await tab.wait("the goal", ({ position }) => position[0] > 138);
  const recording = await tab.download("Save run", folder);
  const verified = run(nativeProgram, ["replay", recording, "--verify"]);
  assert.equal(verified.status, 0, verified.stderr);
  assert.match(verified.stdout, /\bgoal\b/);

  assert.equal((await tab.reload()).level, "cave.tmx");
});

test("files can be dropped, corrected and downloaded, and a bad one gets its cause", async (t) => {
  const folder = scratchFolder(t);
  const { game, map } = writeGame(folder);
  const tab = await Tab.open(t, browser, `${address}#room=lantern&panel=level`, cheap);

  const broken = path.join(folder, "<b>%s.tmx");
  fs.writeFileSync(broken, caveText().slice(0, 200));
  await tab.drop(broken);
  assert.equal((await tab.notice(/<b>%s\.tmx:\d+/)).level, "Lantern");

  // The files come without their folders, and one after another.
  await tab.drop(map);
  await tab.notice(/sheet\.tsx/);
  await tab.drop(path.join(game, "tiles/sheet.tsx"));
  const { loads } = await tab.notice(/sheet\.png/);
  await tab.drop(path.join(game, "tiles/sheet.png"));
  await tab.wait("the map again", (status) => status.loads > loads);
  const opened = await tab.reload();
  assert.equal(opened.level, "cave.tmx");
  assert.doesNotMatch(opened.notices.join(), /sheet/);

  await tab.click("spawn, goal and edges");
  await tab.click("edge left wall");
  await tab.reload();
  const rules = await tab.download("Download", folder);
  assert.equal(path.basename(rules), "cave.rules.json");
  assert.equal(JSON.parse(fs.readFileSync(rules, "utf8")).edges.left, "wall");

  fs.writeFileSync(map, caveText(28));
  await tab.drop(game);
  await tab.wait("the dropped folder's map", ({ position }) => position[0] === 28);

  fs.writeFileSync(path.join(folder, "hero.json"), '{"extends": "summit"}');
  const parts = ["maps/cave.tmx", "tiles/sheet.tsx", "tiles/sheet.png", "../hero.json"];
  await tab.choose(
    "Choose files",
    parts.map((name) => path.join(game, name)),
  );
  assert.equal(
    (await tab.wait("the tuning", ({ preset }) => preset === "summit")).level,
    "cave.tmx",
  );

  await tab.click("Open");
  tab.page.once("dialog", (dialog) => dialog.accept());
  const { widgets } = await tab.wait("the button", (status) => "Forget all" in status.widgets);
  const [left, top] = widgets["Forget all"];
  await tab.page.mouse.move(left + 5, top + 5);
  await tab.key("Shift");
  await Promise.all([tab.page.waitForEvent("load"), tab.page.mouse.click(left + 5, top + 5)]);
  assert.equal((await tab.started()).level, "The grove");
  await tab.key("Escape");
  await tab.click("Open a file");
  const listed = await tab.wait("the list", (status) => "Forget all" in status.widgets);
  assert.doesNotMatch(Object.keys(listed.widgets).join(), /\b(file|recent) (cave|game)/);
});

test("a link carries a tuning, and a bad link says why", async (t) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const start = `${address}#room=climber&panel=tune&set=run.speed%3D7.25`;
  const tab = await Tab.open(t, browser, start, { ...cheap, permissions });
  assert.deepEqual((await tab.reload()).changed, { "run.speed": "7.25" });
  await tab.click("Link");
  await tab.notice(/Copied a link/);
  const link = await tab.page.evaluate(() => navigator.clipboard.readText());

  await tab.page.evaluate(() => navigator.clipboard.writeText("jump"));
  await tab.click("##search");
  await tab.page.keyboard.type("air ");
  await tab.wait("the typing", ({ search }) => search === "air ");
  await tab.page.keyboard.down("Control");
  await tab.hold("v", "the pasted text", ({ search }) => search === "air jump");
  await tab.page.goto("about:blank");

  const other = await Tab.open(t, browser, link, cheap);
  const { level, preset, changed } = await other.status();
  assert.deepEqual([level, preset, changed], ["Climber", "climber", { "run.speed": "7.25" }]);

  const markup = encodeURIComponent('{"extends": "<img src=x onerror=alert(1)>"}');
  await other.page.goto("about:blank");
  await other.page.goto(`${address}#tuning=${markup}`);
  assert.equal((await other.notice(/link did not open.*<img src=x/)).level, "The grove");
  assert.equal(await other.page.locator("img").count(), 0);
});

/** Thousands of ledges and pickups, which no search gets through while the test looks on. */
function vastLevel() {
  const floor = (shift) => [
    "..*...".repeat(200),
    "###...###...".slice(shift, shift + 6).repeat(200),
    "",
  ];
  const rows = [
    ...Array.from({ length: 20 }, (_, index) => floor(index % 4)).flat(),
    "",
    "#".repeat(1200),
  ];
  return JSON.stringify({ format: "surefoot-level", version: 1, spawn: [4.5, 61], rows });
}

test("a bot follows, the page plays on during a search, and a search can be stopped", async (t) => {
  const folder = scratchFolder(t);
  const tab = await Tab.open(t, browser, `${address}#room=lantern&panel=check`, cheap);
  await tab.drop(writeGame(folder).game);
  await tab.wait("the map", ({ level }) => level === "cave.tmx");
  await tab.click("Follow me");
  const { widgets, view } = await tab.wait("the bot", ({ bot }) => bot);
  const [left, top, right, bottom] = widgets.scene;
  const x = left + ((100 - view[0]) / (view[2] - view[0])) * (right - left);
  const y = top + ((44 - view[1]) / (view[3] - view[1])) * (bottom - top);
  await tab.clickAt(Math.round(x), Math.round(y));
  await tab.wait("the bot past the gap", ({ bot }) => Math.abs(bot[0] - 100) < 4 && bot[1] === 48);

  fs.writeFileSync(path.join(folder, "vast.json"), vastLevel());
  await tab.drop(path.join(folder, "vast.json"));
  await tab.wait("the level", ({ level }) => level === "vast.json");
  await tab.click("Check the level");
  const searching = await tab.wait("the search", (status) => "Stop" in status.widgets);
  const later = await tab.wait("a second's play", ({ step }) => step > searching.step + 60);
  assert.equal(later.check, null);
  await tab.click("Stop");
  const stopped = await tab.wait("what it had", ({ check }) => check);
  assert.deepEqual([stopped.check_ending, stopped.check.targets], ["cancelled", 4000]);
});

test("every 2D room and panel opens, and the menu says what is left out", async (t) => {
  const tab = await Tab.open(t, browser, `${address}#room=lantern&panel=menu`, {
    ...cheap,
  });
  const { widgets } = await tab.wait("the menu", (status) => "left out" in status.widgets);
  const rooms = Object.keys(widgets).filter((name) => name.startsWith("room "));
  const native = /--room NAME\s+A built-in level: (.*)/.exec(
    run(nativeProgram, ["play", "-h"]).stdout,
  );
  const flat = native[1].split(", ").filter((name) => !["course", "acrobat"].includes(name));
  assert.deepEqual(rooms, flat.map((name) => `room ${name}`).sort());
  for (const room of rooms) {
    const { loads } = await tab.status();
    await tab.click(room);
    await tab.wait(room, (status) => status.loads > loads && status.step > 2);
    await tab.key("Escape");
  }
  await tab.click("Show the tools");
  await tab.key("Enter");
  for (const panel of ["Level", "Character", "Check", "Feel", "View", "Input"]) {
    await tab.click(panel);
    assert.deepEqual((await tab.wait(panel, (status) => status.panel === panel)).errors, []);
  }
});

/** Gives the page a gamepad that the test holds, and notes how loud the page has been. */
function addGamepadAndEar() {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
  window.pad = { id: "Test pad", index: 0, connected: true, mapping: "standard", timestamp: 1 };
  Object.assign(window.pad, { axes: [0, 0, 0, 0], buttons });
  navigator.getGamepads = () => [window.pad];
  window.loudest = 0;
  const create = AudioContext.prototype.createScriptProcessor;
  AudioContext.prototype.createScriptProcessor = function (...args) {
    const node = create.apply(this, args);
    const listen = ({ outputBuffer }) => {
      window.loudest = Math.max(window.loudest, ...outputBuffer.getChannelData(0));
    };
    setTimeout(() => node.addEventListener("audioprocess", listen));
    return node;
  };
}

test("it has sound and gamepads, and fits the window at any density", async (t) => {
  const tab = await Tab.open(t, browser, `${address}#room=lantern`, {
    viewport: { width: 400, height: 300 },
    deviceScaleFactor: 2,
    before: addGamepadAndEar,
  });
  const start = await tab.wait("the ground", ({ grounded }) => grounded);
  await tab.page.evaluate(() => Object.assign(window.pad, { axes: [1, 0, 0, 0], timestamp: 2 }));
  await tab.wait("a walk", ({ position }) => position[0] > start.position[0] + 1);
  await tab.key("Space");
  await tab.page.waitForFunction(() => window.loudest > 0.01);

  const pixels = () => tab.page.$eval("canvas", ({ width, height }) => [width, height]);
  assert.deepEqual(await pixels(), [800, 600]);
  await tab.key("Tab");
  await tab.page.setViewportSize({ width: 601, height: 350 });
  await tab.wait("the new size", ({ widgets }) => widgets.Input?.[2] > 580);
  assert.deepEqual(await pixels(), [1202, 700]);
  await tab.click("Feel");
  await tab.wait("the panel", ({ panel }) => panel === "Feel");
  await tab.screenshot("dense");
});

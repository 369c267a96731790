// Works the playground in headless Chromium with real key and mouse events. Nothing here waits for
// a time: it waits for what the playground's status says.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { chromium } from "playwright-core";

import { root } from "./support.js";

const patienceMilliseconds = 120_000;

export function launchChromium() {
  const onPath = process.env.PATH.split(path.delimiter).flatMap((folder) =>
    ["chromium", "chromium-browser", "google-chrome"].map((name) => path.join(folder, name)),
  );
  const executablePath =
    process.env.SUREFOOT_CHROMIUM ?? onPath.find((file) => fs.existsSync(file));
  assert.ok(executablePath, "install Chromium, or name it in SUREFOOT_CHROMIUM");
  return chromium.launch({
    executablePath,
    args: ["--disable-quic", "--enable-unsafe-swiftshader"],
  });
}

export class Tab {
  /** A tab of a new profile, which must end with no error and no request to another site. */
  static async open(test, browser, address, { before, ...settings } = {}) {
    const context = await browser.newContext({
      viewport: { width: 800, height: 520 },
      ...settings,
    });
    context.setDefaultTimeout(patienceMilliseconds);
    const tab = new Tab(await context.newPage());
    const faults = [];
    tab.page.on("pageerror", (error) => faults.push(error.stack));
    context.on("request", (request) => {
      if (new URL(request.url()).origin !== new URL(address).origin) faults.push(request.url());
    });
    test.after(async () => {
      await context.close();
      assert.deepEqual(faults, []);
    });
    if (before) await context.addInitScript(before);
    await tab.page.goto(address);
    await tab.started();
    return tab;
  }

  constructor(page) {
    this.page = page;
  }

  started() {
    return this.wait("the first frames", (status) => status.frame > 2);
  }

  async reload() {
    await this.page.reload();
    return this.started();
  }

  async wait(what, holds) {
    let status;
    for (const end = Date.now() + patienceMilliseconds; Date.now() < end; await sleep(25)) {
      status = await this.page.evaluate(() => window.surefootStatus?.());
      if (status && holds(status)) return status;
    }
    const message = await this.page.textContent("#message");
    throw new Error(`never saw ${what}: ${message} ${JSON.stringify(status)}`);
  }

  status() {
    return this.wait("a status", () => true);
  }

  notice(pattern) {
    return this.wait(`${pattern}`, ({ notices }) => notices.some((text) => pattern.test(text)));
  }

  /** Presses a key, and waits for the frame that has taken it. */
  async key(name) {
    await this.page.keyboard.press(name);
    await this.page.evaluate(async () => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    });
  }

  async hold(key, what, until) {
    await this.page.keyboard.down(key);
    const status = await this.wait(what, until);
    await this.page.keyboard.up(key);
    return status;
  }

  async clickAt(x, y) {
    const { mouse } = this.page;
    await mouse.move(x, y);
    await this.wait("the pointer arrive", ({ pointer }) => pointer[0] === x && pointer[1] === y);
    await mouse.down();
    await this.wait("the button go down", ({ pointer }) => pointer[2]);
    await mouse.up();
    await this.wait("the button go up", ({ pointer }) => !pointer[2]);
  }

  async click(widget, along = 0.5) {
    const first = await this.wait(widget, ({ widgets }) => widget in widgets);
    // A list that has just opened finds its place in its second frame.
    await this.page.mouse.move(first.pointer[0] === 1 ? 2 : 1, 1);
    const { widgets } = await this.wait("a later frame", ({ frame }) => frame > first.frame + 1);
    const [left, top, right, bottom] = widgets[widget];
    await this.clickAt(Math.round(left + (right - left) * along), Math.round((top + bottom) / 2));
  }

  /** Clicks a button, and saves what the page then downloads in this folder. */
  async download(button, folder) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.click(button)]);
    const file = path.join(folder, download.suggestedFilename());
    await download.saveAs(file);
    return file;
  }

  async choose(button, files) {
    if (!(button in (await this.status()).widgets)) await this.click("Open");
    const [dialog] = await Promise.all([this.page.waitForEvent("filechooser"), this.click(button)]);
    await dialog.setFiles(files);
  }

  /** Drops files or folders as the system does. */
  async drop(...files) {
    const session = await this.page.context().newCDPSession(this.page);
    const data = { items: [], files, dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await session.send("Input.dispatchDragEvent", { type, x: 100, y: 100, data });
    }
  }

  /** Leaves a picture in build/web-tests, for a person to look at. */
  screenshot(name) {
    return this.page.screenshot({ path: path.join(root, "build/web-tests", `${name}.png`) });
  }
}

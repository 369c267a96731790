// `./dev bench web`: runs crowd.js in Chromium, and fails if the engines did not do the same work.
import fs from "node:fs";
import path from "node:path";

import * as esbuild from "esbuild";

import { launchChromium } from "../test/browser.js";
import { root, serveFiles } from "../test/support.js";

const targets = { arcade: 3, arcadeBare: 3, rapier: 20 };

const read = (file) => fs.readFileSync(path.join(root, file), "utf8");
const { rows } = JSON.parse(read("bench/data/crowd.level.json"));
const spawns = read("bench/data/crowd.spawns.csv")
  .trim()
  .split("\n")
  .slice(1)
  .map((line) => line.split(",").map(Number))
  .map(([x, y]) => ({ x, y }));

const { outputFiles } = await esbuild.build({
  entryPoints: [path.join(import.meta.dirname, "crowd.js")],
  bundle: true,
  format: "esm",
  write: false,
});
const files = {
  "/": '<script type="module" src="crowd.js"></script>',
  "/crowd.js": outputFiles[0].text,
  "/surefoot.wasm": fs.readFileSync(path.join(root, "bindings/js/dist/surefoot.wasm")),
};
// Only an isolated page has a clock that is fine enough to time one step.
const server = await serveFiles((name) => files[name], {
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-embedder-policy": "require-corp",
});
const browser = await launchChromium();
try {
  const page = await browser.newPage();
  await page.goto(server.address);
  const workload = { rows, spawns, steps: 600 };
  const results = await page.evaluate((given) => window.runBenchmark(given), workload);
  const [own] = results;
  const table = {};
  for (const { name, nanoseconds, tilesTravelled, insideSolids } of results) {
    const ratio = nanoseconds / own.nanoseconds;
    table[name] = {
      "ns a character-step": Math.round(nanoseconds),
      "times Surefoot's": Number(ratio.toFixed(1)),
      ...(name in targets && { target: targets[name] }),
      "tiles travelled": Math.round(tilesTravelled),
      "inside a solid": insideSolids,
    };
    const share = tilesTravelled / own.tilesTravelled;
    const sameWork = share > 0.6 && share < 1.4 && insideSolids <= spawns.length / 100;
    if (sameWork) continue;
    console.error(`${name} did not do the same work`);
    process.exitCode = 1;
  }
  console.log(
    `Chromium ${browser.version()}, ${spawns.length} characters, ${workload.steps} steps`,
  );
  console.table(table);
} finally {
  await browser.close();
  server.close();
}

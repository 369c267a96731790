// What the tests share: the two programs, folders of their own, and a Tiled map.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import os from "node:os";
import path from "node:path";
import readline from "node:readline";

export const root = path.resolve(import.meta.dirname, "../../..");
export const nativeProgram = [path.join(root, "build/release/bin/surefoot")];
export const packageProgram = [process.execPath, path.join(root, "bindings/js/dist/cli/main.js")];

export function run([command, ...first], args, options = {}) {
  const settings = { cwd: root, encoding: "utf8", maxBuffer: 2 ** 28, ...options };
  const { status, stdout, stderr, error } = spawnSync(command, [...first, ...args], settings);
  if (error) throw error;
  return { status, stdout, stderr };
}

/** An empty folder outside the checkout, which is removed after the test. */
export function scratchFolder(test) {
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "surefoot é ")));
  test.after(() => fs.rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A floor with a gap, a spawn at `spawnX` and a goal. Its tiles are 8 pixels. */
export function caveText(spawnX = 12, tileset = "../tiles/sheet.tsx") {
  const rows = [...Array(6).fill("0".repeat(20)), "11111111001111111111", "11111111001111111111"];
  return `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" width="20" height="8" tilewidth="8" tileheight="8">
 <tileset firstgid="1" source="${tileset}"/>
 <layer id="1" name="Ground" width="20" height="8">
  <data encoding="csv">${[...rows.join("")].join()}</data>
 </layer>
 <objectgroup id="2" name="Things">
  <object id="1" type="PlayerSpawn" x="${spawnX}" y="48"><point/></object>
  <object id="2" name="Finish" x="144" y="32" width="8" height="16"/>
 </objectgroup>
</map>`;
}

/** Writes game/maps/cave.tmx, whose tileset and image are in game/tiles. */
export function writeGame(folder) {
  const game = path.join(folder, "game");
  for (const name of ["sheet.tsx", "sheet.png"]) {
    fs.cpSync(path.join(root, "tests/io/data/tiled", name), path.join(game, "tiles", name));
  }
  const map = path.join(game, "maps/cave.tmx");
  fs.mkdirSync(path.dirname(map));
  fs.writeFileSync(map, caveText());
  return { game, map, maps: path.dirname(map) };
}

/** Serves what `contentOf` gives for each path, on the loopback address. */
export async function serveFiles(contentOf, headers = {}) {
  const types = { "": "text/html", ".html": "text/html", ".js": "text/javascript" };
  const server = http.createServer((request, response) => {
    const name = decodeURIComponent(new URL(request.url, "http://127.0.0.1").pathname);
    const content = contentOf(name);
    const type = types[path.extname(name)] ?? "application/octet-stream";
    response
      .writeHead(content === undefined ? 404 : 200, { "content-type": type, ...headers })
      .end(content);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    address: `http://127.0.0.1:${server.address().port}/`,
    close: () => server.close().closeAllConnections(),
  };
}

/** For `serveFiles`: the files of a folder, with index.html for "/". */
export function filesIn(folder) {
  return (name) => {
    const file = path.join(folder, path.normalize(name === "/" ? "/index.html" : name));
    return fs.statSync(file, { throwIfNoEntry: false })?.isFile()
      ? fs.readFileSync(file)
      : undefined;
  };
}

/** Runs `surefoot play` until the test ends, and returns the address that it prints. */
export async function startPlay(test, args, cwd = root, program = packageProgram) {
  const [command, ...first] = program;
  const server = spawn(command, [...first, "play", "--port", "0", ...args], { cwd });
  test.after(() => server.kill());
  let errors = "";
  server.stderr.on("data", (text) => (errors += text));
  const printed = once(readline.createInterface(server.stdout), "line");
  const [address] = await Promise.race([printed, once(server, "close").then(() => [])]);
  if (!address) throw new Error(`surefoot play ended: ${errors}`);
  return address;
}

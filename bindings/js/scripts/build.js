// Makes dist, which is all that the package ships, and the playground in build/web. It needs the
// WebAssembly modules, so run it through `./dev web --build`.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";

import * as esbuild from "esbuild";

const here = path.dirname(import.meta.dirname);
const root = path.join(here, "../..");
const modules = path.join(root, "build/wasm/modules");
const web = path.join(root, "build/web");
const dist = path.join(here, "dist");

/** The licences of other people's work that is compiled into the modules. */
function thirdPartyNotices() {
  const sources = path.join(root, "build/tools/sources");
  const emscripten = fs
    .readdirSync(path.join(root, "build/tools/emscripten/lib"))
    .find((name) => name.startsWith("emscripten-"));
  const runtime = path.join(root, "build/tools/emscripten/lib", emscripten);
  const debian = (name) => `/usr/share/doc/${name}/copyright`;
  const files = {
    Box2D: path.join(sources, "box2d/LICENSE"),
    CLI11: debian("libcli11-dev"),
    "Dear ImGui": path.join(sources, "imgui/LICENSE.txt"),
    "DejaVu Sans": debian("fonts-dejavu-core"),
    Emscripten: path.join(runtime, "LICENSE"),
    fmt: path.join(sources, "fmtlib/LICENSE.rst"),
    "idb-keyval": path.join(here, "node_modules/idb-keyval/LICENCE"),
    "libc++": path.join(runtime, "system/lib/libcxx/LICENSE.TXT"),
    musl: path.join(runtime, "system/lib/libc/musl/COPYRIGHT"),
    "nlohmann-json": debian("nlohmann-json3-dev"),
    pugixml: path.join(sources, "pugixml/debian/copyright"),
    SDL2: path.join(sources, "libsdl2/LICENSE.txt"),
    stb: debian("libstb-dev"),
    tinygltf: debian("libtinygltf-dev"),
    zlib: path.join(sources, "zlib/LICENSE"),
    zstd: path.join(sources, "libzstd/LICENSE"),
  };
  return Object.entries(files)
    .map(([name, file]) => `==== ${name} ====\n\n${fs.readFileSync(file, "utf8")}`)
    .join("\n\n");
}

async function buildPlayground() {
  const wasm = path.join(modules, "playground.wasm");
  await esbuild.build({
    entryPoints: ["page.ts", "worker.ts"].map((name) => path.join(here, "playground", name)),
    outdir: web,
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    alias: { "playground-module": path.join(modules, "playground.mjs") },
    // A host that compresses the file gives only the compressed length in its headers.
    define: { MODULE_BYTES: String(fs.statSync(wasm).size) },
    logLevel: "warning",
  });
  fs.copyFileSync(wasm, path.join(web, "playground.wasm"));
  for (const name of ["index.html", "page.css", "icon.svg"]) {
    fs.copyFileSync(path.join(here, "playground", name), path.join(web, name));
  }
  fs.writeFileSync(path.join(web, "third-party.txt"), thirdPartyNotices());
  fs.copyFileSync(path.join(root, "LICENSE"), path.join(web, "licence.txt"));
}

function buildPackage() {
  const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
  execFileSync(process.execPath, [tsc, "-p", here], { stdio: "inherit" });
  fs.chmodSync(path.join(dist, "cli/main.js"), 0o755);
  for (const name of ["program.mjs", "program.wasm"]) {
    fs.copyFileSync(path.join(modules, name), path.join(dist, "cli", name));
  }
  for (const name of ["surefoot.wasm", "core.wasm"]) {
    fs.copyFileSync(path.join(modules, name), path.join(dist, name));
  }
  fs.cpSync(web, path.join(dist, "playground"), { recursive: true });
  fs.copyFileSync(path.join(root, "LICENSE"), path.join(dist, "LICENSE"));
}

for (const folder of [web, dist]) fs.rmSync(folder, { recursive: true, force: true });
await buildPlayground();
buildPackage();

// `surefoot play`: serves the playground, and opens it in the user's browser.
import { spawn } from "node:child_process";
import path from "node:path";

import { Disk, toPagePath, toSystemPath } from "./disk.js";
import { MapAccess, realPath, realPlace } from "./map-access.js";
import { type PlayRequest, runProgram } from "./program.js";
import { startServer } from "./server.js";

const savedFileOptions = ["--rules", "--tuning", "--bindings"];

function namesFile(option: string): boolean {
  return option === "LEVEL" || savedFileOptions.includes(option);
}

/** Returns nothing if the request names no file, so that the page needs none. */
function diskFor(args: string[], request: PlayRequest): { disk: Disk; folder: string } | undefined {
  const given = request.options.filter(([option]) => namesFile(option));
  const first = given[0]?.[1];
  if (first === undefined) return undefined;

  const usedBy = (found?: PlayRequest): string[] =>
    [first, ...(found?.files ?? [])].map(toSystemPath);
  const folder = realPath(path.dirname(first));
  const named = given.filter(([option]) => option !== "LEVEL").map(([, file]) => file);
  const access = new MapAccess(folder, named, usedBy(request), async () =>
    usedBy((await runProgram(args, true)).request),
  );
  const options = request.options.map(([option, value]): [string, string] => [
    option,
    namesFile(option) ? toPagePath(realPlace(value)) : value,
  ]);
  return { disk: new Disk(access, options), folder };
}

function openBrowser(address: string): void {
  const openers: Partial<Record<NodeJS.Platform, string>> = { darwin: "open", win32: "explorer" };
  spawn(openers[process.platform] ?? "xdg-open", [address], { stdio: "ignore", detached: true })
    .on("error", () => console.error("surefoot: no browser could be started; open the address"))
    .unref();
}

/** `args` are those that gave the request. The server runs until the process is ended. */
export async function play(args: string[], request: PlayRequest): Promise<void> {
  const served = diskFor(args, request);
  let address = await startServer(request.port, served?.disk);
  if (!served && request.options.length > 0) {
    const pairs = request.options.map(([option, value]) => [option.replace("--", ""), value]);
    address += `#${new URLSearchParams(pairs).toString()}`;
  }
  console.log(address);
  const saving = served ? ` It saves in ${served.folder}.` : "";
  console.error(`surefoot: the playground is at that address until you press Ctrl+C.${saving}`);
  if (request.openBrowser && process.stdout.isTTY) openBrowser(address);
}

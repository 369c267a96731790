// Runs the WebAssembly build of the native program on the real files and standard streams.
import fs from "node:fs";
import tty from "node:tty";

import { fromProgramPath, toProgramPath } from "./windows-paths.js";

/** What `play` or `replay` asks to have served. apps/surefoot/serve.cpp writes it. */
export interface PlayRequest {
  /** The playground's options, such as `["LEVEL", "forest.tmx"]` and `["--preset", "summit"]`. */
  options: [string, string][];
  /** All that the level and the tuning read. */
  files: string[];
  port: number | null;
  openBrowser: boolean;
}

interface Stream {
  fd: number;
  nfd: number;
  tty: boolean;
  seekable: boolean;
}

type Transfer = (
  stream: Stream,
  heap: Int8Array,
  offset: number,
  length: number,
  position?: number,
) => number;

/** The parts of Emscripten's file system that are adjusted here. */
interface FileSystem extends Record<string, unknown> {
  getStream(fd: number): Stream;
  open: (path: string, ...rest: unknown[]) => Stream;
  read: Transfer;
  write: Transfer;
  cwd: () => string;
  readlink: (path: string) => string;
  rename: (from: string, to: string) => void;
}

interface Program {
  FS: FileSystem;
  PATH: { join2: (folder: string, path: string) => string };
  callMain(args: string[]): number;
  _fflush(file: number): number;
}

type ProgramFactory = (settings: { serve(request: string): void }) => Promise<Program>;

// These are WASI's numbers, which Emscripten uses.
const errnoTryAgain = 6;
const errnoBrokenPipe = 64;
const exitBrokenPipe = 141;

/** Waits for a pipe as a native program does, although its other user has made it non-blocking. */
function blocking(transfer: Transfer): Transfer {
  const neverSignalled = new Int32Array(new SharedArrayBuffer(4));
  return (...args) => {
    for (;;) {
      try {
        return transfer(...args);
      } catch (error) {
        const { errno } = error as { errno?: number };
        if (errno === errnoBrokenPipe) process.exit(exitBrokenPipe);
        if (errno !== errnoTryAgain) throw error;
        Atomics.wait(neverSignalled, 0, 0, 1);
      }
    }
  };
}

/** Emscripten takes every standard stream for a terminal, and every other file for seekable. */
function supportPipes(files: FileSystem): void {
  for (const fd of [0, 1, 2]) files.getStream(fd).tty = tty.isatty(fd);
  const open = files.open;
  files.open = (...args) => {
    const stream = open(...args);
    const kind = fs.fstatSync(stream.nfd);
    stream.seekable = kind.isFile() || kind.isDirectory();
    return stream;
  };
  files.read = blocking(files.read);
  files.write = blocking(files.write);
}

function translateWindowsPaths(files: FileSystem): void {
  const takingOnePath = "open stat lstat lookupPath readdir readlink mkdir rmdir unlink chmod";
  for (const name of takingOnePath.split(" ")) {
    const call = files[name] as (...args: unknown[]) => unknown;
    files[name] = (path: string, ...rest: unknown[]) => call(fromProgramPath(path), ...rest);
  }
  const { rename, readlink } = files;
  files.rename = (from, to) => rename(fromProgramPath(from), fromProgramPath(to));
  files.readlink = (path) => toProgramPath(readlink(path));
  files.cwd = () => toProgramPath(process.cwd());
}

/** With `quiet`, all that the program prints is dropped. */
export async function runProgram(
  args: string[],
  quiet = false,
): Promise<{ exitCode: number; request?: PlayRequest }> {
  const module = new URL("./program.mjs", import.meta.url).href;
  const { default: create } = (await import(module)) as { default: ProgramFactory };
  let request: PlayRequest | undefined;
  const program = await create({ serve: (text) => (request = JSON.parse(text) as PlayRequest) });
  // The system must resolve "..", because a link to a folder may come before it.
  program.PATH.join2 = (folder, path) => `${folder}/${path}`;
  supportPipes(program.FS);
  if (quiet) program.FS.write = (_stream, _heap, _offset, length) => length;
  const windows = process.platform === "win32";
  if (windows) translateWindowsPaths(program.FS);
  const exitCode = program.callMain(args.map((arg) => (windows ? arg.replaceAll("\\", "/") : arg)));
  program._fflush(0);
  return { exitCode, request };
}

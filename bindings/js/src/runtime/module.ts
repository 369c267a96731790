// The one WebAssembly instance that the whole library works on.
import { ErrorCode } from "../generated/enums.js";
import { fullOnly, type Native } from "../generated/native.js";
import { SurefootError } from "../error.js";

/** Where the module comes from: its address, its bytes, or a module that is compiled already. */
export type ModuleSource = string | URL | Response | BufferSource | WebAssembly.Module;

/** The order is that of `callback_address` in src/c/wasm_callbacks.cpp. */
const callbackNames = [
  "before",
  "after",
  "climbable",
  "logic",
  "release",
  "readFile",
  "listFolder",
  "progress",
  "visitShape",
] as const;
type CallbackName = (typeof callbackNames)[number];

function refusal(message: string): () => never {
  return () => {
    throw new SurefootError(ErrorCode.Invalid, message);
  };
}

export let native = new Proxy({} as Native, {
  get: () => refusal("Surefoot is not loaded: call `await init()` first"),
});

// These views are replaced whenever the memory grows, which any call into the module may cause.
export let u8 = new Uint8Array();
export let i32 = new Int32Array();
export let u32 = new Uint32Array();
export let f64 = new Float64Array();

/** Where calls leave their results. Read one before the next call. */
export let out = 0;
/** Where a call's one struct of arguments is put. */
export let given = 0;
/** Where a call leaves a count or a size. */
export let counted = 0;
/** The size of each of those three, which is more than any struct that is put there. */
const scratchBytes = 512;

let memory: WebAssembly.Memory;

function renewViews(): void {
  u8 = new Uint8Array(memory.buffer);
  i32 = new Int32Array(memory.buffer);
  u32 = new Uint32Array(memory.buffer);
  f64 = new Float64Array(memory.buffer);
}

export function callbackAddress(name: CallbackName): number {
  return native.callback_address(callbackNames.indexOf(name));
}

/** Node's file system, or undefined in a browser. A bundler sees no import here. */
export function nodeFiles(): typeof import("node:fs") | undefined {
  return globalThis.process?.getBuiltinModule?.("node:fs");
}

/** What the C library imports. It has no files and no environment, only a clock and a console. */
function systemCalls(): Record<string, unknown> {
  const errorBadFile = 8;
  const noFile = () => errorBadFile;
  return {
    clock_time_get(_clock: number, _precision: bigint, at: number) {
      const nanoseconds = BigInt(Math.round(performance.now() * 1e6));
      new DataView(memory.buffer).setBigUint64(at, nanoseconds, true);
      return 0;
    },
    environ_sizes_get(count: number, size: number) {
      i32[count >> 2] = i32[size >> 2] = 0;
      return 0;
    },
    environ_get: () => 0,
    fd_write(_file: number, pieces: number, count: number, written: number) {
      let total = 0;
      for (let piece = pieces >> 2; count-- > 0; piece += 2) {
        const bytes = u8.subarray(i32[piece], i32[piece]! + i32[piece + 1]!);
        if (bytes.length > 0) console.error(new TextDecoder().decode(bytes));
        total += bytes.length;
      }
      i32[written >> 2] = total;
      return 0;
    },
    fd_close: noFile,
    fd_read: noFile,
    fd_seek: noFile,
    proc_exit: refusal("Surefoot has a fault of its own, which the console may name"),
  };
}

async function compile(source: ModuleSource): Promise<WebAssembly.Module> {
  if (source instanceof WebAssembly.Module) return source;
  if (typeof source === "string" || source instanceof URL) {
    const files = /^(https?|data|blob):/.test(String(source)) ? undefined : nodeFiles();
    if (files) return compile(await files.promises.readFile(source));
    return compile(await fetch(source));
  }
  if (!(source instanceof Response)) return WebAssembly.compile(source);
  if (!source.ok) throw new Error(`${source.url} answers ${source.status}`);
  // Compiling the stream would be quicker, but needs a host that knows the file's type.
  return WebAssembly.compile(await source.arrayBuffer());
}

async function instantiate(
  source: ModuleSource,
  callbacks: Record<CallbackName, unknown>,
): Promise<void> {
  const errorNotImplemented = 52;
  const notImplemented = () => -errorNotImplemented;
  const { exports } = await WebAssembly.instantiate(await compile(source), {
    env: {
      emscripten_notify_memory_growth: renewViews,
      __syscall_getcwd: notImplemented,
      __syscall_getdents64: notImplemented,
      __syscall_readlinkat: notImplemented,
    },
    wasi_snapshot_preview1: systemCalls(),
    surefoot: callbacks,
  } as WebAssembly.Imports);
  memory = exports.memory as WebAssembly.Memory;
  renewViews();
  (exports._initialize as () => void)();
  const lacking = refusal(
    'files, levels, games, bots and measuring need the `init` of "surefoot", not "surefoot/core"',
  );
  const functions = { ...Object.fromEntries(fullOnly.map((name) => [name, lacking])), ...exports };
  // V8 calls a prototype's functions directly. Those of a large plain object it looks up each time,
  // and then boxes every fractional argument.
  native = Object.create(functions) as Native;
  out = native.malloc(3 * scratchBytes);
  given = out + scratchBytes;
  counted = given + scratchBytes;
}

let loading: { full: boolean; done: Promise<void> } | undefined;

/** Loads a module unless one is loaded. After a failure, a later call tries again. */
export async function loadModule(
  source: ModuleSource,
  full: boolean,
  callbacks: Record<CallbackName, unknown>,
): Promise<void> {
  if (full && loading?.full === false) {
    refusal('"surefoot/core" is loaded already: call only the `init` of "surefoot"')();
  }
  loading ??= {
    full,
    done: instantiate(source, callbacks).catch((cause: unknown) => {
      loading = undefined;
      const from = typeof source === "string" || source instanceof URL ? ` ${String(source)}` : "";
      const message = `the WebAssembly module${from} cannot be loaded: ${String(cause)}`;
      throw new SurefootError(ErrorCode.NotFound, message, { cause });
    }),
  };
  await loading.done;
}

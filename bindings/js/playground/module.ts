// The playground's WebAssembly module, as apps/playground/web/entry.cpp and worker.cpp export it.
import create from "playground-module";

import type { FileSystem } from "./file-system.js";

/** Options of `surefoot play`, such as `["--room", "climber"]`. The level's is "LEVEL". */
export type Options = [string, string][];

/** What the module asks of the page. emscripten/playground.js passes the calls on. */
export interface PageCalls {
  pickFiles(folder: boolean): void;
  download(file: string): void;
  share(room: string, tuning: string): void;
  forgetFiles(): void;
  copy(text: string): void;
  remember(options: Options): void;
}

interface Instance {
  FS: FileSystem;
  ccall(name: string, result: string | null, types: string[], args: unknown[]): unknown;
}

export class Playground {
  private constructor(private readonly instance: Instance) {}

  /** `imports` become members of Emscripten's `Module`. */
  static async instantiate(module: WebAssembly.Module, imports: object): Promise<Playground> {
    const instance = await new Promise((resolve, reject) => {
      const instantiateWasm = (
        wanted: WebAssembly.Imports,
        done: (instance: WebAssembly.Instance) => void,
      ): object => {
        WebAssembly.instantiate(module, wanted).then(done).catch(reject);
        return {};
      };
      create({ ...imports, instantiateWasm }).then(resolve, reject);
    });
    return new Playground(instance as Instance);
  }

  get files(): FileSystem {
    return this.instance.FS;
  }

  /** Returns why it could not start, or "". It can then be tried with other options. */
  start(options: Options, reachesDisk: boolean): string {
    for (const [name, value] of options) this.call("option", null, name, value);
    return this.call("start", "string", reachesDisk) as string;
  }

  runFrame(): void {
    this.call("frame", null);
  }

  isLevel(file: string): boolean {
    return this.call("is_level", "boolean", file) as boolean;
  }

  /** Opens a file, or lists a folder in the menu. The playground shows a failure itself. */
  open(path: string): boolean {
    return this.call("open", "boolean", path) as boolean;
  }

  say(text: string): void {
    this.call("say", null, text, false);
  }

  complain(text: string): void {
    this.call("say", null, text, true);
  }

  paste(text: string): void {
    this.call("paste", null, text);
  }

  /** What `surefoot play --status` keeps in its file. */
  status(): unknown {
    return JSON.parse(this.call("status", "string") as string);
  }

  /** In a worker, answers its request of this many bytes. Returns why it could not, or "". */
  search(size: number): string {
    return this.call("search", "string", size) as string;
  }

  private call(name: string, result: string | null, ...args: unknown[]): unknown {
    // Texts are copied to the module's stack, which a very long one would overflow.
    const longestText = 65536;
    const values = args.map((arg) => (typeof arg === "string" ? arg.slice(0, longestText) : arg));
    const types = args.map((arg) => typeof arg);
    return this.instance.ccall(`playground_${name}`, result, types, values);
  }
}

export function messageOf(error: unknown): string {
  return (error as { message?: string } | null)?.message ?? String(error);
}

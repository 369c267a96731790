// The user's real files, as `surefoot play MAP` serves them, mounted in the module's file system.
import type { DiskOperations, DiskReply, FileInfo } from "../src/cli/protocol.js";
import { type FileNode, type FileSystem, joined } from "./file-system.js";
import type { Options } from "./module.js";

const millisecondsBetweenPolls = 150;
const folderMode = 0o40777;
const fileMode = 0o100666;
const readOnlyFileMode = 0o100444;

/** WASI's numbers, which Emscripten uses. */
const errnos: Record<string, number> = {
  EACCES: 2,
  EFBIG: 22,
  EISDIR: 31,
  ENAMETOOLONG: 37,
  ENOENT: 44,
  ENOSPC: 51,
  ENOTDIR: 54,
  EPERM: 63,
  EROFS: 69,
};
const errnoInputOutput = 29;

interface Stream {
  fd: number;
  node: FileNode;
  position: number;
  contents: Uint8Array;
}

function fromBase64(text: string): Uint8Array {
  const letters = atob(text);
  return new Uint8Array(letters.length).map((_zero, index) => letters.charCodeAt(index));
}

function toBase64(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/**
 * The module reads and saves files in the middle of a frame, and must learn at once of a save that
 * fails. So those requests are synchronous. The watch on the files, which never ends, is not.
 */
export class ServedDisk {
  private readonly infos = new Map<string, FileInfo | null>();
  /** The temporary files by which the module saves. One is sent when it gets its real name. */
  private readonly unsent = new Map<string, Uint8Array[]>();
  private readonly mounted = new Set<string>();
  private writes = 0;

  constructor(private readonly files: FileSystem) {}

  /** Makes the files visible, and returns the options that the server was started with. */
  mount(): Options {
    const { options, folder } = this.ask("session");
    this.mountTopFolders();
    this.files.chdir(folder);
    return options;
  }

  /** Keeps up with changes on the disk, and tells each time that the server goes or comes back. */
  async watch(tell: (reachable: boolean) => void): Promise<never> {
    for (let reachable = true; ;) {
      await new Promise((resolve) => setTimeout(resolve, millisecondsBetweenPolls));
      const before: boolean = reachable;
      reachable = await this.poll().then(
        () => true,
        () => false,
      );
      if (reachable !== before) tell(reachable);
      if (!reachable) await new Promise((resolve) => setTimeout(resolve, 3000));
    }
  }

  private async poll(): Promise<void> {
    const paths = [...this.infos.keys()];
    const writes = this.writes;
    const body = JSON.stringify({ operation: "stat", args: [paths] });
    const response = await fetch("disk", { method: "POST", body });
    const { value } = (await response.json()) as { value: (FileInfo | null)[] };
    // A save of ours has come in between, so the answer may be older than what is known.
    if (writes !== this.writes) return;
    const changed = paths.some((path, index) => {
      return this.infos.get(path)?.modified !== value[index]?.modified;
    });
    // A map that was saved may now use a file on another drive.
    if (changed) this.mountTopFolders();
    paths.forEach((path, index) => this.infos.set(path, value[index] ?? null));
  }

  private ask<Name extends keyof DiskOperations>(
    operation: Name,
    ...args: Parameters<DiskOperations[Name]>
  ): ReturnType<DiskOperations[Name]> {
    let reply: DiskReply;
    try {
      const request = new XMLHttpRequest();
      request.open("POST", "disk", false);
      request.send(JSON.stringify({ operation, args }));
      reply = JSON.parse(request.responseText) as DiskReply;
    } catch {
      reply = { error: "EIO" };
    }
    if ("error" in reply) this.fail(reply.error);
    return reply.value as ReturnType<DiskOperations[Name]>;
  }

  private fail(code: string): never {
    throw new this.files.ErrnoError(errnos[code] ?? errnoInputOutput);
  }

  private infoOf(path: string): FileInfo {
    if (!this.infos.has(path)) this.infos.set(path, this.ask("stat", [path])[0] ?? null);
    return this.infos.get(path) ?? this.fail("ENOENT");
  }

  private changed(path: string): void {
    this.writes++;
    this.infos.delete(path);
  }

  private mountTopFolders(): void {
    for (const name of this.ask("list", "/")) {
      if (this.mounted.has(name)) continue;
      this.mounted.add(name);
      this.files.mkdirTree(`/${name}`);
      this.files.mount({ mount: () => this.makeNode(null, "/", folderMode) }, {}, `/${name}`);
    }
  }

  private makeNode(parent: FileNode | null, name: string, mode: number): FileNode {
    const node = this.files.createNode(parent, name, mode, 0);
    node.node_ops = this.nodeOperations;
    node.stream_ops = this.streamOperations;
    return node;
  }

  private pathOf(node: FileNode, name = ""): string {
    return joined(this.files.getPath(node), name);
  }

  private readonly nodeOperations = {
    lookup: (parent: FileNode, name: string): FileNode => {
      const path = this.pathOf(parent, name);
      if (/^\.surefoot-\d+\.tmp$/.test(name)) this.fail("ENOENT");
      return this.makeNode(parent, name, this.infoOf(path).isFolder ? folderMode : fileMode);
    },
    getattr: (node: FileNode): object => {
      const path = this.pathOf(node);
      const isFolder = this.files.isDir(node.mode);
      const info = isFolder || this.unsent.has(path) ? undefined : this.infoOf(path);
      const time = new Date(info?.modified ?? 0);
      const mode = info?.readOnly ? readOnlyFileMode : node.mode;
      const owner = { dev: 1, rdev: 0, ino: node.id, nlink: 1, uid: 0, gid: 0, blocks: 0 };
      return { ...owner, mode, size: info?.size ?? 0, atime: time, mtime: time, ctime: time };
    },
    // The server keeps a file's permissions when it replaces it.
    setattr: (): void => {},
    readdir: (node: FileNode): string[] => {
      const names = this.ask("list", this.pathOf(node));
      const paths = names.map((name) => this.pathOf(node, name));
      const infos = this.ask("stat", paths);
      paths.forEach((path, index) => this.infos.set(path, infos[index] ?? null));
      return [".", "..", ...names];
    },
    // The server makes a new folder along with the first file in it.
    mknod: (parent: FileNode, name: string, mode: number): FileNode => {
      if (!this.files.isDir(mode)) this.unsent.set(this.pathOf(parent, name), []);
      return this.makeNode(parent, name, this.files.isDir(mode) ? folderMode : fileMode);
    },
    rename: (node: FileNode, parent: FileNode, name: string): void => {
      const parts = this.unsent.get(this.pathOf(node)) ?? this.fail("EPERM");
      const contents = Uint8Array.from(parts.flatMap((part) => [...part]));
      this.ask("write", this.pathOf(parent, name), toBase64(contents));
      this.unsent.delete(this.pathOf(node));
      this.changed(this.pathOf(parent, name));
      Object.assign(node, { parent, name });
    },
    unlink: (parent: FileNode, name: string): void => {
      const path = this.pathOf(parent, name);
      if (this.unsent.delete(path)) return;
      this.ask("remove", path);
      this.changed(path);
    },
  };

  private readonly streamOperations = {
    open: (stream: Stream): void => {
      const path = this.pathOf(stream.node);
      const stored = !this.files.isDir(stream.node.mode) && !this.unsent.has(path);
      try {
        stream.contents = stored ? fromBase64(this.ask("read", path)) : new Uint8Array();
      } catch (error) {
        this.files.closeStream(stream.fd);
        throw error;
      }
    },
    read: (stream: Stream, heap: Int8Array, offset: number, length: number, at: number): number => {
      const part = stream.contents.subarray(at, at + length);
      heap.set(part, offset);
      return part.length;
    },
    write: (stream: Stream, heap: Int8Array, offset: number, length: number): number => {
      const parts = this.unsent.get(this.pathOf(stream.node)) ?? this.fail("EPERM");
      parts.push(new Uint8Array(heap.subarray(offset, offset + length)));
      return length;
    },
    llseek: (stream: Stream, offset: number, whence: number): number => {
      return offset + ([0, stream.position, stream.contents.length][whence] ?? 0);
    },
  };
}

// The parts of Emscripten's file system that the page uses, and paths within it.

export interface FileNode {
  id: number;
  name: string;
  mode: number;
  parent: FileNode;
  node_ops: object;
  stream_ops: object;
}

export interface FileSystem {
  ErrnoError: new (errno: number) => Error;
  readFile(path: string): Uint8Array<ArrayBuffer>;
  writeFile(path: string, contents: Uint8Array | string): void;
  analyzePath(path: string): { exists: boolean };
  mkdirTree(path: string): void;
  chdir(path: string): void;
  rename: (from: string, to: string) => void;
  unlink: (path: string) => void;
  mount(type: { mount(): FileNode }, options: object, path: string): void;
  createNode(parent: FileNode | null, name: string, mode: number, device: number): FileNode;
  getPath(node: FileNode): string;
  isDir(mode: number): boolean;
  closeStream(fd: number): void;
}

export function folderOf(path: string): string {
  return path.slice(0, Math.max(path.lastIndexOf("/"), 0));
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** Joins paths and resolves their dots. A relative result may begin with "..". */
export function joined(...paths: string[]): string {
  const absolute = paths[0]?.startsWith("/") ?? false;
  const names: string[] = [];
  for (const name of paths.join("/").split("/")) {
    if (name === ".." && (absolute || (names.at(-1) ?? "..") !== "..")) {
      names.pop();
    } else if (name !== "" && name !== ".") {
      names.push(name);
    }
  }
  return (absolute ? "/" : "") + names.join("/");
}

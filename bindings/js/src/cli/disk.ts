// Carries out the page's requests on the real files, as far as `MapAccess` allows.
import { randomUUID } from "node:crypto";
import fs from "node:fs";
import path from "node:path";

import { type MapAccess, realPath, statOf } from "./map-access.js";
import type { DiskOperations, DiskReply, DiskRequest, FileInfo } from "./protocol.js";
import { fromProgramPath, toProgramPath } from "./windows-paths.js";

/** The limit of every file that Surefoot reads. */
export const largestFile = 256 * 2 ** 20;

const windows = process.platform === "win32";
export const toPagePath = (file: string): string => (windows ? toProgramPath(file) : file);
export const toSystemPath = (file: string): string => (windows ? fromProgramPath(file) : file);

function refuse(code: string): never {
  throw Object.assign(new Error(code), { code });
}

/** Replaces the file in one step, so that an editor which watches it never sees half of it. */
function replaceFile(file: string, contents: Buffer): void {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  const old = statOf(file);
  if (old && !old.isFile()) refuse("EISDIR");
  if (old) fs.accessSync(file, fs.constants.W_OK);
  const temporary = path.join(path.dirname(file), `.surefoot-${randomUUID()}.tmp`);
  try {
    fs.writeFileSync(temporary, contents);
    if (old) fs.chmodSync(temporary, old.mode);
    fs.renameSync(temporary, file);
  } finally {
    fs.rmSync(temporary, { force: true });
  }
}

export class Disk implements DiskOperations {
  constructor(
    private readonly access: MapAccess,
    private readonly options: [string, string][],
  ) {}

  async answer({ operation, args }: DiskRequest): Promise<DiskReply> {
    try {
      const known = ["session", "stat", "list", "read", "write", "remove"].includes(operation);
      if (!known) refuse("EINVAL");
      const paths = args.slice(0, 1).flat() as string[];
      await this.access.keepUpFor(paths.map(toSystemPath));
      return { value: (this[operation] as (...args: unknown[]) => unknown)(...args) };
    } catch (error) {
      return { error: (error as NodeJS.ErrnoException).code ?? "EINVAL" };
    }
  }

  session(): ReturnType<DiskOperations["session"]> {
    return { options: this.options, folder: toPagePath(this.access.folder) };
  }

  stat(paths: string[]): (FileInfo | null)[] {
    return paths.map(toSystemPath).map((file) => {
      const stat = this.access.maySee(file) ? statOf(file) : undefined;
      if (!stat?.isFile() && !stat?.isDirectory()) return null;
      return {
        isFolder: stat.isDirectory(),
        size: stat.size,
        modified: stat.mtimeMs,
        readOnly: (stat.mode & 0o222) === 0,
      };
    });
  }

  list(pagePath: string): string[] {
    if (pagePath === "/") {
      return this.access.topFolders().map((top) => toPagePath(top).replaceAll("/", ""));
    }
    const folder = toSystemPath(pagePath);
    if (!this.access.maySee(folder)) refuse("ENOENT");
    const names = fs.readdirSync(folder);
    const infos = this.stat(names.map((name) => `${pagePath}/${name}`));
    return names.filter((_name, index) => infos[index]);
  }

  read(pagePath: string): string {
    const file = toSystemPath(pagePath);
    if (!this.access.mayRead(file)) refuse("EACCES");
    const stat = fs.statSync(file);
    if (!stat.isFile()) refuse("EISDIR");
    if (stat.size > largestFile) refuse("EFBIG");
    return fs.readFileSync(file, "base64");
  }

  write(pagePath: string, contents: string): null {
    const file = toSystemPath(pagePath);
    if (!this.access.mayWrite(file)) refuse("EACCES");
    replaceFile(realPath(file), Buffer.from(contents, "base64"));
    return null;
  }

  remove(pagePath: string): null {
    const file = toSystemPath(pagePath);
    if (!this.access.mayWrite(file)) refuse("EACCES");
    fs.unlinkSync(realPath(file));
    return null;
  }
}

// Decides which files the playground's page may read and write.
import fs from "node:fs";
import path from "node:path";

/** The path without links. The part of it that does not exist yet is kept as it is. */
export function realPath(file: string): string {
  try {
    return fs.realpathSync.native(file);
  } catch {
    const parent = path.dirname(file);
    return parent === file ? file : path.join(realPath(parent), path.basename(file));
  }
}

/** The same for the folders on the way to a file, which itself may stay a link. */
export function realPlace(file: string): string {
  return path.join(realPath(path.dirname(file)), path.basename(file));
}

export function statOf(file: string): fs.Stats | undefined {
  try {
    return fs.statSync(file);
  } catch {
    return undefined;
  }
}

/**
 * The page may read and write in the map's folder, but for hidden files and links that lead out of
 * it. Outside, it may read the files that the map uses, and write those that the user named.
 */
export class MapAccess {
  private readonly named: Set<string>;
  private used = new Set<string>();
  /** The folders on the way to all that may be read. */
  private ways = new Set<string>();
  private stamps = "";

  /** `findUsed` loads the map again, and gives the files that it uses now. */
  constructor(
    readonly folder: string,
    named: string[],
    used: string[],
    private readonly findUsed: () => Promise<string[]>,
  ) {
    const backups = named.map((file) => `${file}.bak`);
    this.named = new Set([...named, ...backups].map(realPath));
    this.addWayTo(path.join(folder, "map"));
    for (const file of named) this.addWayTo(realPlace(file));
    this.allow(used);
  }

  /** Loads the map again if it has been saved and might now use one of these other files. */
  async keepUpFor(files: string[]): Promise<void> {
    if (files.every((file) => this.maySee(file)) || this.stamps === this.presentStamps()) return;
    this.allow(await this.findUsed());
  }

  mayWrite(file: string): boolean {
    const real = realPath(file);
    if (this.named.has(real)) return true;
    const inside = path.relative(this.folder, real);
    // This refuses ".." along with the hidden names.
    return !path.isAbsolute(inside) && !inside.split(path.sep).some((name) => name.startsWith("."));
  }

  mayRead(file: string): boolean {
    return this.mayWrite(file) || this.used.has(realPath(file));
  }

  /** A folder on the way to a readable file can be seen, but none of its other contents. */
  maySee(file: string): boolean {
    return this.mayRead(file) || this.ways.has(realPath(file));
  }

  private allow(files: string[]): void {
    for (const file of files) {
      this.used.add(realPath(file));
      this.addWayTo(realPlace(file));
      // The way may lead through a link that lies elsewhere than its target.
      this.addWayTo(path.resolve(file));
    }
    this.stamps = this.presentStamps();
  }

  private addWayTo(file: string): void {
    const parent = path.dirname(file);
    if (parent === file) return;
    this.ways.add(realPath(parent));
    this.addWayTo(parent);
  }

  private presentStamps(): string {
    const stamps = [...this.used].map(statOf).map((stat) => `${stat?.mtimeMs} ${stat?.size}`);
    return stamps.join();
  }

  /** The first folder of each path that can be seen, such as /home or C:\. */
  topFolders(): string[] {
    return [...this.ways].filter((folder) => {
      const { root, dir } = path.parse(folder);
      return root === "/" ? dir === root && folder !== root : folder === root;
    });
  }
}

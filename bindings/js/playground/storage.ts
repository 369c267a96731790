// Keeps the module's files in the browser's database, so that they outlast a reload.
import * as database from "idb-keyval";

import { type FileSystem, folderOf, joined } from "./file-system.js";
import { messageOf } from "./module.js";

/** Holds drafts, changed bindings and the list of recent files. entry.cpp names it too. */
export const dataFolder = "/.surefoot";
/** Holds what the user has dropped, picked or saved. */
export const userFolder = "/files";

/** Each file is stored by itself, so two tabs never undo each other's work on different files. */
export class Storage {
  private store?: database.UseStore;

  /** `keeps` chooses the files to store. */
  constructor(
    private readonly files: FileSystem,
    private readonly keeps: (path: string) => boolean,
    private readonly complain: (text: string) => void,
  ) {}

  /** Brings the stored files back, and from then on stores those that the module saves. */
  async restore(): Promise<void> {
    try {
      const store = database.createStore("surefoot-playground", "files");
      const stored = await database.entries<string, Uint8Array>(store);
      this.store = store;
      for (const [path, contents] of stored) if (this.keeps(path)) this.write(path, contents);
    } catch (error) {
      this.complain(`This browser stores nothing, so a reload loses changes: ${messageOf(error)}`);
    }

    // The module saves a file by renaming a temporary one, and always by its full path.
    const { rename, unlink } = this.files;
    this.files.rename = (from, to) => {
      rename(from, to);
      this.remember(joined(to), this.files.readFile.bind(this.files));
    };
    this.files.unlink = (path) => {
      unlink(path);
      this.remember(joined(path));
    };
  }

  save(path: string, contents: Uint8Array): void {
    this.write(path, contents);
    this.remember(path, () => contents);
  }

  /** Removes all that is stored, but for the drafts and bindings. */
  async forgetUserFiles(): Promise<void> {
    if (!this.store) return;
    const paths = await database.keys<string>(this.store);
    const own = paths.filter((path) => !path.startsWith(dataFolder));
    await database.delMany(own, this.store);
  }

  private write(path: string, contents: Uint8Array): void {
    this.files.mkdirTree(folderOf(path));
    this.files.writeFile(path, contents);
  }

  /** Without `read`, the file has been removed. */
  private remember(path: string, read?: (path: string) => Uint8Array): void {
    if (!this.store || !this.keeps(path)) return;
    const done = read ? database.set(path, read(path), this.store) : database.del(path, this.store);
    done.catch((error) => this.complain(`${path} will not outlast a reload: ${messageOf(error)}`));
  }
}

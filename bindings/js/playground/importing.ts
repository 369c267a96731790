// Copies the files that the user chose into the module, and opens the right ones.
import type { ChosenFile } from "./choosing.js";
import { folderOf, joined, nameOf } from "./file-system.js";
import type { Playground } from "./module.js";
import { type Storage, userFolder } from "./storage.js";

/** Contents by path. */
type Files = Map<string, Uint8Array>;

const mapName = /\.(tm[xj]|world|ldtk)$/i;
const projectName = /\.(world|ldtk)$/i;
const imageName = /\.(png|jpe?g|bmp|gif|tga)$/i;
const partName = /\.(ts[xj]|t[xj]|ldtkl|tiled-project)$/i;
const settingsName = /\.(rules|tuning|bindings)\.json$/i;

function isPartOfMap(path: string): boolean {
  return imageName.test(path) || partName.test(path);
}

function isTuningOrBindings([path, contents]: [string, Uint8Array]): boolean {
  if (!/\.json$/i.test(path)) return false;
  const marks = /"(surefoot-tuning|extends|bindings)"/;
  return /\.tuning\.json$/i.test(path) || marks.test(new TextDecoder().decode(contents));
}

/** The relative paths of files that a map or a tileset may refer to. */
function referencesIn(contents: Uint8Array): string[] {
  const quoted = new TextDecoder().decode(contents).matchAll(/"([^"\n]{1,500}\.[a-z]{2,5})"/gi);
  const paths = [...quoted].map(([, path = ""]) => {
    return path.replaceAll("&amp;", "&").replace(/\\+\/?/g, "/");
  });
  return [...new Set(paths)].filter((path) => !/^(\/|[a-z]:)/i.test(path));
}

/** "art/tiles/a.png" gives itself, "tiles/a.png" and "a.png", in lower case. */
function endingsOf(path: string): string[] {
  const names = path.toLowerCase().split("/");
  return names.map((_name, index) => names.slice(index).join("/"));
}

/**
 * Files that are chosen one by one come without the folders around them. This finds the places where
 * the `referrers`, and the files that they lead to, expect one of the `chosen` files. The one whose
 * path ends most like the reference is taken.
 */
function expectedPlaces(referrers: Files, chosen: Files): Files {
  const mostPlaces = 4 * chosen.size + 64;
  const byEnding: Files = new Map();
  for (const [path, contents] of chosen) {
    for (const ending of endingsOf(path)) byEnding.set(ending, contents);
  }
  const places: Files = new Map();
  // The list grows while it is walked.
  const pending = [...referrers];
  for (const [from, text] of pending) {
    for (const reference of imageName.test(from) ? [] : referencesIn(text)) {
      const contents = endingsOf(reference)
        .map((ending) => byEnding.get(ending))
        .find(Boolean);
      const place = joined(folderOf(from) || ".", reference);
      if (!contents || places.has(place) || places.size >= mostPlaces) continue;
      places.set(place, contents);
      pending.push([place, contents]);
    }
  }
  return places;
}

export class Importer {
  /** The level file that is being played, if any. */
  presentMap?: string;
  /** The last map that did not load. It is tried again when a tileset or the like arrives. */
  private waitingMap?: string;

  constructor(
    private readonly playground: Playground,
    private readonly storage: Storage,
  ) {}

  async take(chosen: ChosenFile[]): Promise<void> {
    const files: Files = new Map();
    for (const { path, file } of chosen) files.set(path, new Uint8Array(await file.arrayBuffer()));
    const maps = [...files].filter(([path, text]) => this.isMap(path, text)).map(([path]) => path);
    const loose: Files = new Map([...files].filter(([path]) => !path.includes("/")));
    const looseMap = maps.find((path) => loose.has(path));

    const partsOnly = maps.length === 0 && [...files.keys()].every(isPartOfMap);
    const host = (partsOnly && this.waitingMap) || this.presentMap;

    let folder = userFolder;
    if (looseMap !== undefined) {
      const looseMaps = new Map([...loose].filter(([path]) => maps.includes(path)));
      const places = expectedPlaces(looseMaps, files);
      // Each map has a folder of its own, which is deep enough for its ".." to stay inside.
      const ups = Math.max(0, ...[...places.keys()].map((path) => path.split("../").length - 1));
      folder = joined(userFolder, looseMap.replace(/\.[^.]*$/, ""), "maps/".repeat(ups));
      this.saveAll(folder, places);
    } else if (maps.length === 0 && host !== undefined) {
      folder = folderOf(host);
      this.saveAll("/", expectedPlaces(this.filesUsedBy(host), files));
    }
    this.saveAll(folder, files);

    const placed = (path: string): string => joined(folder, path);
    if (maps.length > 0) {
      // A map finds its own rules and character.
      const named = [...loose].filter(isTuningOrBindings).map(([path]) => placed(path));
      if (this.openMap(maps.map(placed))) for (const path of named) this.playground.open(path);
    } else if (partsOnly && host !== undefined && files.size > 0) {
      this.openMap([host]);
    } else {
      const openable = [...loose.keys()].filter((path) => !isPartOfMap(path)).map(placed);
      for (const path of openable) this.playground.open(path);
      if (openable.length === 0) this.playground.complain("There is no map among those files.");
    }
  }

  /** The map, and those of its tilesets and other parts that are here already. */
  private filesUsedBy(map: string): Files {
    const { files: system } = this.playground;
    const used: Files = new Map([[map, system.readFile(map)]]);
    for (const [from, text] of used) {
      for (const path of referencesIn(text).map((each) => joined(folderOf(from), each))) {
        const isNew = partName.test(path) && !used.has(path);
        if (isNew && system.analyzePath(path).exists) used.set(path, system.readFile(path));
      }
    }
    return used;
  }

  private isMap(path: string, contents: Uint8Array): boolean {
    if (mapName.test(path)) return true;
    if (!/\.(json|xml)$/i.test(path) || settingsName.test(path)) return false;
    const trial = "/tmp/trial";
    this.playground.files.writeFile(trial, contents);
    return this.playground.isLevel(trial);
  }

  private saveAll(folder: string, files: Files): void {
    const { files: system } = this.playground;
    for (const [relative, contents] of files) {
      const path = joined(folder, relative);
      // The browser may hold the only copy of what the user corrected here.
      if (settingsName.test(path) && system.analyzePath(path).exists) {
        const old = system.readFile(path);
        if (old.join() !== contents.join()) {
          const backup = path.replace(settingsName, ".bak$&");
          this.storage.save(backup, old);
          this.playground.say(`The ${nameOf(path)} that was here is now ${nameOf(backup)}`);
        }
      }
      this.storage.save(path, contents);
    }
  }

  /** Opens the only map or the only project. Among several, the user chooses in the menu. */
  private openMap(maps: string[]): boolean {
    const projects = maps.filter((path) => projectName.test(path));
    const [first = "", second] = projects.length === 1 ? projects : maps;
    if (second === undefined) {
      const opened = this.playground.open(first);
      this.waitingMap = opened ? undefined : first;
      if (!opened) this.playground.say("If a file is missing, drop it here, or the whole folder.");
      return opened;
    }
    let common = folderOf(first);
    while (!maps.every((path) => path.startsWith(`${common}/`))) common = folderOf(common);
    this.playground.say(`There are ${maps.length} maps here. Choose one.`);
    this.playground.open(common);
    return false;
  }
}

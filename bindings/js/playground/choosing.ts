// Gets files from the user, by a drop on the page or through the system's dialog.

export interface ChosenFile {
  /** From what was dropped or picked, such as "forest/tiles/grass.png" or only "grass.png". */
  path: string;
  file: File;
}

const mostFiles = 10_000;
const mostBytes = 256 * 2 ** 20;

/** What a map can use. A game's folder holds much else, such as sounds, which is left alone. */
const usefulName =
  /\.(tm[xj]|ts[xj]|t[xj]|world|tiled-project|ldtkl?|json|xml|sfrec|png|jpe?g|bmp|gif|tga|glb|gltf)$/i;

function isSkipped(name: string): boolean {
  return name.startsWith(".") || name === "node_modules";
}

/** A file that was chosen by itself is always taken, so that it gets an answer. */
function isWanted(path: string): boolean {
  const inside = path.split("/").slice(1);
  return inside.length === 0 || (usefulName.test(path) && !inside.some(isSkipped));
}

function tooMuch(): never {
  throw new Error(
    `That is more than the ${mostFiles.toLocaleString("en")} files or 256 MB that a page takes. ` +
      "Choose a smaller folder, or run: npx surefoot play MAP",
  );
}

function withinLimits(chosen: ChosenFile[]): ChosenFile[] {
  const bytes = chosen.reduce((sum, { file }) => sum + file.size, 0);
  return chosen.length > mostFiles || bytes > mostBytes ? tooMuch() : chosen;
}

async function gather(entry: FileSystemEntry, chosen: ChosenFile[]): Promise<void> {
  const path = entry.fullPath.slice(1);
  if (entry.isFile) {
    if (!isWanted(path)) return;
    if (chosen.length >= mostFiles) tooMuch();
    const file = await new Promise<File>((resolve, reject) => {
      (entry as FileSystemFileEntry).file(resolve, reject);
    });
    chosen.push({ path, file });
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  for (;;) {
    // Each call gives some more, and the last one none.
    const entries = await new Promise<FileSystemEntry[]>((resolve, reject) => {
      reader.readEntries(resolve, reject);
    });
    if (entries.length === 0) return;
    for (const each of entries) if (!isSkipped(each.name)) await gather(each, chosen);
  }
}

/** Call it during the event, after which the browser empties the transfer. */
export async function droppedFiles(transfer: DataTransfer): Promise<ChosenFile[]> {
  const items = [...transfer.items].map((item) => ({
    entry: item.webkitGetAsEntry(),
    file: item.getAsFile(),
  }));
  const chosen: ChosenFile[] = [];
  for (const { entry, file } of items) {
    if (entry?.isDirectory) {
      await gather(entry, chosen);
    } else if (file) {
      chosen.push({ path: file.name, file });
    }
  }
  return withinLimits(chosen);
}

/** Gives nothing if the user cancels. */
export async function pickedFiles(folder: boolean): Promise<ChosenFile[] | undefined> {
  const input = document.createElement("input");
  Object.assign(input, { type: "file", multiple: true, webkitdirectory: folder });
  const event = await new Promise<Event>((resolve) => {
    input.addEventListener("change", resolve);
    input.addEventListener("cancel", resolve);
    input.click();
  });
  if (event.type === "cancel") return undefined;
  const all = [...(input.files ?? [])].map((file) => ({
    path: file.webkitRelativePath || file.name,
    file,
  }));
  return withinLimits(all.filter(({ path }) => isWanted(path)));
}

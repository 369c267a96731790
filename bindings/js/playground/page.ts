// The page of the playground: it loads the module, gives it files, and runs its frames.
import { type ChosenFile, droppedFiles, pickedFiles } from "./choosing.js";
import { nameOf } from "./file-system.js";
import { Importer } from "./importing.js";
import { shareKeys } from "./keys.js";
import { linkTo, optionsOfLink } from "./links.js";
import { messageOf, type Options, type PageCalls, Playground } from "./module.js";
import { Searches } from "./searches.js";
import { ServedDisk } from "./served-disk.js";
import { dataFolder, Storage, userFolder } from "./storage.js";

const element = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;
const progress = element("progress") as HTMLProgressElement;
/** The server of `surefoot play MAP` marks the page. */
const reachesDisk = "disk" in document.body.dataset;

let stopped = false;

function stop(message: string): void {
  stopped = true;
  progress.hidden = true;
  element("message").textContent = message;
  element("cover").hidden = false;
}

async function loadModule(): Promise<WebAssembly.Module> {
  const response = await fetch("playground.wasm");
  if (!response.ok || !response.body) throw new Error(`playground.wasm: ${response.status}`);
  let received = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      received += chunk.length;
      progress.value = received / MODULE_BYTES;
      element("message").textContent = `Loading, ${Math.round(100 * progress.value)}%`;
      output.enqueue(chunk);
    },
  });
  // Not every host knows this type, which the browser asks for.
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(
    new Response(response.body.pipeThrough(counter), { headers }),
  );
}

class Page implements PageCalls {
  private playground!: Playground;
  private storage!: Storage;
  private importer!: Importer;
  /** What went wrong before the playground could show it. It is unset once the playground runs. */
  private earlyComplaints?: string[] = [];

  async run(): Promise<void> {
    const module = await loadModule();
    const canvas = element("canvas");
    const imports = { canvas, page: this, searches: new Searches(module) };
    const playground = (this.playground = await Playground.instantiate(module, imports));
    const keeps = (path: string): boolean => !reachesDisk || path.startsWith(dataFolder);
    this.storage = new Storage(playground.files, keeps, (text) => this.complain(text));
    this.importer = new Importer(playground, this.storage);
    await this.storage.restore();
    shareKeys(playground);
    this.start(reachesDisk ? this.useServedDisk() : this.useCopies());
    this.acceptDrops();

    canvas.addEventListener("webglcontextlost", () => {
      stop("The browser took the graphics away. Reload the page; your changes are kept.");
    });
    // A link that is pasted into this tab changes only the part after the "#".
    addEventListener("hashchange", () => location.reload());
    Object.assign(window, { surefootStatus: () => playground.status() });
    element("cover").hidden = true;
    canvas.focus();
    this.runFrame();
  }

  pickFiles(folder: boolean): void {
    this.import(pickedFiles(folder));
  }

  download(file: string): void {
    const contents = new Blob([this.playground.files.readFile(file)]);
    const link = document.createElement("a");
    Object.assign(link, { href: URL.createObjectURL(contents), download: nameOf(file) });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  }

  share(room: string, tuning: string): void {
    const link = linkTo(room, tuning);
    this.toClipboard(link).then(
      () => this.playground.say("Copied a link with this tuning"),
      () => prompt("This link opens the playground with your tuning:", link),
    );
  }

  copy(text: string): void {
    this.toClipboard(text).catch(() => this.complain("The browser refused to use the clipboard"));
  }

  forgetFiles(): void {
    const question = "Remove the maps, rules, tunings and recordings that this browser keeps?";
    if (!confirm(question)) return;
    this.storage.forgetUserFiles().then(
      () => {
        stopped = true;
        this.remember([]);
        location.reload();
      },
      (error) => this.complain(messageOf(error)),
    );
  }

  remember(options: Options): void {
    this.importer.presentMap = options.find(([name]) => name === "LEVEL")?.[1];
    // The tab's history keeps this over a reload, and a link's keys have by now been used.
    history.replaceState(options, "", location.pathname + location.search);
  }

  private async toClipboard(text: string): Promise<void> {
    await navigator.clipboard.writeText(text);
  }

  private complain(text: string): void {
    if (this.earlyComplaints) {
      this.earlyComplaints.push(text);
    } else {
      this.playground.complain(text);
    }
  }

  private useServedDisk(): Options {
    const disk = new ServedDisk(this.playground.files);
    const options = disk.mount();
    void disk.watch((reachable) => {
      if (stopped || this.earlyComplaints) return;
      if (reachable) this.playground.say("The server is back");
      else this.complain("surefoot play has ended, so nothing can be reloaded or saved");
    });
    return options;
  }

  private useCopies(): Options {
    this.playground.files.mkdirTree(userFolder);
    this.playground.files.chdir(userFolder);
    return [];
  }

  /** Opens what the link or the last visit asks for, or else the `usual`, or else the first room. */
  private start(usual: Options): void {
    const tries = (options: Options, what: string): boolean => {
      const failure = this.playground.start(options, reachesDisk);
      if (failure !== "") this.complain(`${what}: ${failure}`);
      return failure === "";
    };
    let started = false;
    if (location.hash.length > 1 && !reachesDisk) {
      try {
        const keys = new URLSearchParams(location.hash.slice(1));
        started = tries(optionsOfLink(keys, this.storage), "The link did not open");
      } catch (error) {
        this.complain(`The link did not open: ${messageOf(error)}`);
      }
    } else if (Array.isArray(history.state)) {
      started = tries(history.state as Options, "What was open did not open again");
    }
    started ||= usual.length > 0 && tries(usual, "It did not open");
    const failure = started ? "" : this.playground.start([], reachesDisk);
    if (failure !== "") throw new Error(failure);

    for (const text of this.earlyComplaints ?? []) this.playground.complain(text);
    this.earlyComplaints = undefined;
  }

  private import(choice: Promise<ChosenFile[] | undefined>): void {
    choice
      .then((chosen) => chosen && this.importer.take(chosen))
      .catch((error) => this.complain(`The files could not be read. ${messageOf(error)}`));
  }

  private acceptDrops(): void {
    const hint = element("drop-hint");
    addEventListener("dragover", (event) => {
      event.preventDefault();
      hint.hidden = reachesDisk;
    });
    addEventListener("dragleave", () => (hint.hidden = true));
    addEventListener("drop", (event) => {
      event.preventDefault();
      hint.hidden = true;
      if (reachesDisk) {
        this.complain("This page works on the map's folder. Put the file there, and press Open.");
      } else if (event.dataTransfer) {
        this.import(droppedFiles(event.dataTransfer));
      }
    });
  }

  private runFrame(): void {
    if (stopped) return;
    try {
      this.playground.runFrame();
    } catch (error) {
      // What was open may be the cause, so a reload starts afresh.
      history.replaceState(null, "");
      stop(`The playground has stopped: ${messageOf(error)}. Reload the page to go on.`);
      throw error;
    }
    requestAnimationFrame(() => this.runFrame());
  }
}

new Page().run().catch((error) => stop(`The playground could not start: ${messageOf(error)}`));

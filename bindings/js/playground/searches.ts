// Runs each of the module's searches in a worker. apps/playground/web/page.hpp describes the calls.

export interface SearchRequest {
  module: WebAssembly.Module;
  request: Uint8Array;
  /**
   * A worker that is busy takes no messages, and shared memory would need special headers. So it
   * looks now and then whether this blob's address still works, and stops once it is revoked.
   */
  permit: string;
}

export interface SearchNews {
  share?: number;
  reply?: Uint8Array;
  failure?: string;
}

interface Search extends SearchNews {
  worker: Worker;
  permit: string;
}

export class Searches {
  private readonly running = new Map<number, Search>();
  private started = 0;

  constructor(private readonly module: WebAssembly.Module) {}

  start(request: Uint8Array): number {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    const search: Search = { worker, permit: URL.createObjectURL(new Blob()) };
    worker.onmessage = (event: MessageEvent<SearchNews>) => Object.assign(search, event.data);
    worker.onerror = (event) => (search.failure = event.message || "worker.js did not load");
    const message: SearchRequest = { module: this.module, request, permit: search.permit };
    worker.postMessage(message, [request.buffer]);
    this.running.set(++this.started, search);
    return this.started;
  }

  share(search: number): number {
    return this.running.get(search)?.share ?? 0;
  }

  reply(search: number): Uint8Array | undefined {
    return this.running.get(search)?.reply;
  }

  failure(search: number): string {
    return this.running.get(search)?.failure ?? "";
  }

  stop(search: number): void {
    URL.revokeObjectURL(this.running.get(search)?.permit ?? "");
  }

  end(search: number): void {
    this.stop(search);
    this.running.get(search)?.worker.terminate();
    this.running.delete(search);
  }
}

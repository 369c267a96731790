// Runs one search for the page, in an instance of the module that has no window.
import { messageOf, Playground } from "./module.js";
import type { SearchNews, SearchRequest } from "./searches.js";

const millisecondsBetweenLooks = 200;

function tell(news: SearchNews): void {
  postMessage(news, { transfer: news.reply ? [news.reply.buffer] : [] });
}

function isRevoked(address: string): boolean {
  const request = new XMLHttpRequest();
  try {
    request.open("GET", address, false);
    request.send();
    return request.status !== 200;
  } catch {
    return true;
  }
}

async function search({ module, request, permit }: SearchRequest): Promise<void> {
  let lastLook = performance.now();
  const report = (share: number): boolean => {
    tell({ share });
    if (performance.now() - lastLook < millisecondsBetweenLooks) return false;
    lastLook = performance.now();
    return isRevoked(permit);
  };
  const worker = { request, report, reply: (reply: Uint8Array) => tell({ reply }) };
  const playground = await Playground.instantiate(module, { worker });
  tell({ failure: playground.search(request.length) });
}

onmessage = (event: MessageEvent<SearchRequest>) => {
  search(event.data).catch((error) => tell({ failure: messageOf(error) }));
};

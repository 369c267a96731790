// Shares the keyboard between the browser and the playground, whose SDL would take every key.
import type { Playground } from "./module.js";

function isForBrowser(event: KeyboardEvent): boolean {
  if (event.key === "F11" || event.key === "F12") return true;
  // Reloading, the address bar, zooming and the developer tools.
  const command = event.ctrlKey || event.metaKey;
  return command && (/^[rl0+=-]$/i.test(event.key) || (event.shiftKey && event.key === "I"));
}

/** Call it before the playground starts, so that these listeners come before SDL's. */
export function shareKeys(playground: Playground): void {
  addEventListener("keydown", (event) => {
    if (isForBrowser(event)) event.stopImmediatePropagation();
    // A page sees the clipboard only in the paste event, which a prevented key does not send.
    if ((event.ctrlKey || event.metaKey) && event.key === "v") event.preventDefault = () => {};
  });
  addEventListener("paste", (event) => {
    playground.paste(event.clipboardData?.getData("text") ?? "");
  });
  // The right button drags the view, and resets a setting.
  addEventListener("contextmenu", (event) => event.preventDefault());
}

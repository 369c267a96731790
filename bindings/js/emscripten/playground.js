// What the playground calls in JavaScript, as apps/playground/web/page.hpp declares it. Each passes
// its arguments on to `Module.page`. Emscripten copies this into playground.mjs.
addToLibrary({
  page_pick_files: (folder) => Module.page.pickFiles(Boolean(folder)),
  page_download: (file) => Module.page.download(UTF8ToString(file)),
  page_share: (room, tuning) => Module.page.share(UTF8ToString(room), UTF8ToString(tuning)),
  page_forget_files: () => Module.page.forgetFiles(),
  page_copy: (text) => Module.page.copy(UTF8ToString(text)),
  page_remember: (options) => Module.page.remember(JSON.parse(UTF8ToString(options))),

  search_start: (bytes, size) => Module.searches.start(HEAPU8.slice(bytes, bytes + size)),
  search_share: (search) => Module.searches.share(search),
  search_reply_size: (search) => Module.searches.reply(search)?.length ?? 0,
  search_copy_reply: (search, bytes) => HEAPU8.set(Module.searches.reply(search), bytes),
  search_failure__deps: ["$stringToUTF8"],
  search_failure: (search, text, size) => stringToUTF8(Module.searches.failure(search), text, size),
  search_stop: (search) => Module.searches.stop(search),
  search_end: (search) => Module.searches.end(search),

  worker_copy_request: (bytes) => HEAPU8.set(Module.worker.request, bytes),
  worker_report: (share) => Module.worker.report(share),
  worker_reply: (bytes, size) => Module.worker.reply(HEAPU8.slice(bytes, bytes + size)),
});

// SDL's audio calls these without saying that it needs them.
extraLibraryFuncs.push("$autoResumeAudioContext", "$dynCall");

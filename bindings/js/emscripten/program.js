// What the command-line program calls in JavaScript. Emscripten copies this into program.mjs.
addToLibrary({
  host_serve__deps: ["$UTF8ToString"],
  host_serve: (request) => Module.serve(UTF8ToString(request)),
});

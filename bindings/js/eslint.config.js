import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

const emscriptenNames = [
  "addToLibrary",
  "extraLibraryFuncs",
  "Module",
  "HEAPU8",
  "UTF8ToString",
  "stringToUTF8",
];

export default defineConfig(
  { ignores: ["dist"] },
  js.configs.recommended,
  {
    files: ["**/*.ts"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
  },
  {
    // Tests hold functions that run in the browser too.
    files: ["**/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
  {
    files: ["emscripten/*.js"],
    languageOptions: {
      globals: Object.fromEntries(emscriptenNames.map((name) => [name, "readonly"])),
    },
  },
);

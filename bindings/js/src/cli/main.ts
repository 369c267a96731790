#!/usr/bin/env node
// The `surefoot` command of the npm package.
import { play } from "./play.js";
import { runProgram } from "./program.js";

const exitBadInput = 2;

try {
  const args = process.argv.slice(2);
  const { exitCode, request } = await runProgram(args);
  process.exitCode = exitCode;
  if (exitCode === 0 && request) await play(args, request);
} catch (error) {
  console.error(`surefoot: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = exitBadInput;
}

// The WebAssembly modules know only paths of the POSIX kind. To them, C:\maps is /C:/maps.

export function toProgramPath(path: string): string {
  return path.replaceAll("\\", "/").replace(/^[a-z]:/i, "/$&");
}

/**
 * A module takes "D:/art" for a relative path, and may put its working folder before it. No name on
 * Windows holds a colon, so the last drive in a path is the one that counts.
 */
export function fromProgramPath(path: string): string {
  const [, drive, rest] = /^(?:.*\/)?([a-z]:)(\/.*)?$/i.exec(path.replaceAll("\\", "/")) ?? [];
  return drive ? drive + (rest ?? "/") : path;
}

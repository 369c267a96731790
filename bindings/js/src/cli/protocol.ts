// What the playground's page and the server of `surefoot play` say to each other. The page posts a
// `DiskRequest` to "disk", and gets a `DiskReply`. Paths are absolute, and of the POSIX kind.

export interface FileInfo {
  isFolder: boolean;
  size: number;
  /** In milliseconds. */
  modified: number;
  readOnly: boolean;
}

export interface DiskOperations {
  /** The playground's options, and the folder that it works in. */
  session(): { options: [string, string][]; folder: string };
  /** Null stands for a file that is missing, or that the page may not see. */
  stat(paths: string[]): (FileInfo | null)[];
  list(folder: string): string[];
  /** Contents are in base 64. */
  read(file: string): string;
  write(file: string, contents: string): null;
  remove(file: string): null;
}

export interface DiskRequest {
  operation: keyof DiskOperations;
  args: unknown[];
}

/** An error is a code such as "ENOENT". */
export type DiskReply = { value: unknown } | { error: string };

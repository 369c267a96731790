// Serves the playground on the loopback address.
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { json } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

import { type Disk, largestFile } from "./disk.js";
import type { DiskRequest } from "./protocol.js";

/** A browser keeps drafts for each port by itself, so the same one is used whenever it is free. */
const usualPort = 7873;
const loopback = "127.0.0.1";

const pageFolder = fileURLToPath(new URL("../playground", import.meta.url));
const contentTypes: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
};

interface Answer {
  status: number;
  type?: string;
  body: string | Buffer;
}

function pageFile(name: string, withDisk: boolean): Answer {
  if (!fs.readdirSync(pageFolder).includes(name)) return { status: 404, body: "No such file." };
  let body: string | Buffer = fs.readFileSync(path.join(pageFolder, name));
  if (name === "index.html" && withDisk) body = body.toString().replace("<body", "<body data-disk");
  return { status: 200, type: contentTypes[path.extname(name)], body };
}

/**
 * Any site that the user has open can send requests to this port. So the host's name must be ours,
 * and the files on the disk are given only to our own page, whose address holds a secret.
 */
async function answer(request: http.IncomingMessage, base: string, disk?: Disk): Promise<Answer> {
  const { host = "", origin, "content-length": length } = request.headers;
  const [route = ""] = (request.url ?? "").split("?");
  const ours = [loopback, "localhost"].includes(host.replace(/:\d+$/, ""));
  if (!ours || (origin && origin !== `http://${host}`) || !route.startsWith(base)) {
    return { status: 403, body: "Open the address that surefoot printed when it started." };
  }
  const name = route.slice(base.length) || "index.html";
  if (request.method === "GET") return pageFile(name, disk !== undefined);
  if (request.method !== "POST" || name !== "disk" || !disk || !origin) {
    return { status: 403, body: "Only the playground's own page may ask for that." };
  }
  if (!(Number(length) <= 1.5 * largestFile)) return { status: 413, body: "It is too large." };
  const reply = await disk.answer((await json(request)) as DiskRequest);
  return { status: 200, type: "application/json", body: JSON.stringify(reply) };
}

async function listen(server: http.Server, port: number): Promise<void> {
  server.listen(port, loopback);
  await once(server, "listening");
}

/** Returns the page's address. Without a `disk`, the page is as it is on any static host. */
export async function startServer(port: number | null, disk?: Disk): Promise<string> {
  const base = disk ? `/${randomBytes(16).toString("hex")}/` : "/";
  const server = http.createServer((request, response) => {
    void answer(request, base, disk)
      .catch((error: Error): Answer => ({ status: 400, body: error.message }))
      .then(({ status, type = "text/plain; charset=utf-8", body }) => {
        response.writeHead(status, {
          "Content-Type": type,
          "Cache-Control": "no-store",
          "Content-Security-Policy": "frame-ancestors 'none'",
          "Cross-Origin-Resource-Policy": "same-origin",
          "X-Content-Type-Options": "nosniff",
        });
        response.end(body);
      });
  });
  if (port === null) {
    await listen(server, usualPort).catch(() => listen(server, 0));
  } else {
    await listen(server, port).catch((error: Error) => {
      throw new Error(`--port ${port}: ${error.message}`);
    });
  }
  return `http://${loopback}:${(server.address() as AddressInfo).port}${base}`;
}

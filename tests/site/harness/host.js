// A static host on loopback that does what real ones do: it compresses text, answers "not modified", and like
// itch.io has the browser unpack any file that starts as gzip does. It also keeps a log, and can hold a
// file back.

import { createHash } from "node:crypto";
import { EventEmitter, once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { SUB_FOLDER, TYPES } from "../../browser/harness/static-host.js";

const COMPRESSED = [".css", ".html", ".js", ".json", ".svg", ".txt"];
const GZIP_START = Buffer.from([0x1f, 0x8b]);

export async function openHost(folder) {
  const log = [];
  const sockets = [];
  const held = new Map();

  async function answer(request, response) {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    const path = pathname.slice(SUB_FOLDER.length) || "index.html";
    const entry = { method: request.method, url: request.url, name: basename(path), status: null };
    log.push(entry);
    await held.get(entry.name);

    const content = pathname.startsWith(SUB_FOLDER) && (await readFile(join(folder, path)).catch(() => null));
    const { status, headers, body } = reply(request, extname(path), content);
    entry.status = status;
    response.writeHead(status, headers).end(body);
  }

  const server = createServer(answer).on("connection", (socket) => sockets.push(socket));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());

  return {
    url: `http://127.0.0.1:${port}${SUB_FOLDER}`,
    log,
    /** Headers included. */
    bytesSent: () => sockets.reduce((sum, socket) => sum + socket.bytesWritten, 0),
    /** Replaces the whole site, as an upload does. */
    publish: (other) => (folder = other),
    /** Requests for this file wait until the function that it returns is called. */
    holdBack(name) {
      const gate = new EventEmitter();
      held.set(name, once(gate, "open"));
      return () => gate.emit("open");
    },
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

function reply(request, extension, content) {
  if (!content) return { status: 404 };

  const etag = `"${createHash("sha1").update(content).digest("base64url").slice(0, 12)}"`;
  if (request.headers["if-none-match"] === etag) return { status: 304, headers: { etag } };

  const headers = { etag, "content-type": TYPES[extension] ?? "application/octet-stream" };
  if (content.subarray(0, GZIP_START.length).equals(GZIP_START)) {
    return { status: 200, headers: { ...headers, "content-encoding": "gzip" }, body: content };
  }
  if (!COMPRESSED.includes(extension)) return { status: 200, headers, body: content };
  return { status: 200, headers: { ...headers, "content-encoding": "gzip" }, body: gzipSync(content) };
}

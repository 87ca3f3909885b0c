// A plain static server that serves a folder under a sub-path, as a school's web space would.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

const SUB_PATH = "/maths/twenty-four/";
/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/**
 * Serves `site.folder`, which a test may change, and logs each request in `site.requests`.
 * Like some hosts, it answers at the folder's address with no trailing slash, and does not redirect.
 * With `site.hasIndex` off, the page is only at `index.html`.
 * @param {string} folder
 * @param {{ gzip?: boolean }} options
 */
export async function serve(folder, { gzip = false } = {}) {
  /** @type {Map<string, Buffer>} */
  const zipped = new Map();
  const server = createServer(async (request, response) => {
    site.requests.push(`${request.method} ${request.url}`);
    const { pathname } = new URL(request.url ?? "", site.url);
    const file = join(site.folder, pathname.slice(SUB_PATH.length) || (site.hasIndex ? "index.html" : ""));
    const body = `${pathname}/`.startsWith(SUB_PATH) && (await readFile(file).catch(() => null));
    if (!body) return response.writeHead(404).end();
    response.setHeader("content-type", TYPES[extname(file)] ?? "application/octet-stream");
    if (!gzip) return response.end(body);
    if (!zipped.has(file)) zipped.set(file, gzipSync(body));
    response.setHeader("content-encoding", "gzip").end(zipped.get(file));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(null)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const site = {
    folder,
    hasIndex: true,
    url: `http://127.0.0.1:${port}${SUB_PATH}`,
    /** @type {string[]} */ requests: [],
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  return site;
}

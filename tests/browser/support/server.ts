// Serves the built site under a sub-path, as GitHub Pages does, on a port that happens to be free.

import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";

const SUB_PATH = "/someone/sightline/";

export default async function serve() {
  const files = sirv("build/site", { dev: true });
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(SUB_PATH)) return void response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length - 1);
    files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  process.env.SIGHTLINE_URL = `http://127.0.0.1:${port}${SUB_PATH}`;
  return () => void server.close();
}

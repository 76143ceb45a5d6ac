// Serves a folder on localhost: node serve.js FOLDER
import { createServer } from "node:http";
import sirv from "sirv";

const server = createServer(sirv(process.argv[2], { dev: true }));

server.on("listening", () => {
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`Sightline is at http://localhost:${String(port)}/ (Ctrl-C stops it)`);
});

server.on("error", (/** @type {NodeJS.ErrnoException} */ error) => {
  if (error.code !== "EADDRINUSE") throw error;
  // Port 0 asks the system for a free one.
  server.listen(0, "127.0.0.1");
});

server.listen(Number(process.env.PORT ?? 8000), "127.0.0.1");

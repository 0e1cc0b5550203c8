/** A plain file server for `dist`, on loopback. */
import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";
import { DIST } from "../../scripts/folders";

/** `folder` begins and ends with a slash. */
export async function serve(folder: string): Promise<{ url: string; server: Server }> {
  const files = sirv(DIST, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(folder)) return void response.writeHead(404).end();
    request.url = request.url.slice(folder.length - 1);
    files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${folder}`, server };
}

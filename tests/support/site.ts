import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { LaunchOptions } from "@playwright/test";
import sirv from "sirv";

/** Anything that the page loads by an absolute path fails here, as it would on a shared host. */
const SUB_PATH = "/some/where/";

export const launchOptions: LaunchOptions = {
  executablePath: process.env.CHROMIUM,
  args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
};

export interface Site {
  url: string;
  close(): void;
}

/** Serves a folder on a free local port. Where a file has a `.gz` twin, that is what is sent. */
export async function serveSite(folder = "dist"): Promise<Site> {
  const files = sirv(folder, { dev: true, gzip: true });
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(SUB_PATH)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length - 1);
    files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  return { url: `http://127.0.0.1:${port}${SUB_PATH}`, close: () => server.close().closeAllConnections() };
}

// A device's one way to the network: a proxy that can be cut off, and that lets requests reach only one origin.

import { once } from "node:events";
import { createServer, request as forward } from "node:http";
import { pipeline } from "node:stream";

/** `faults` collects requests to anywhere but `origin`. */
export async function openGateway(origin, faults) {
  let isOffline = false;

  const server = createServer((request, response) => {
    const isStray = new URL(request.url).origin !== origin;
    if (isStray) faults.push(`a request for ${request.url}`);
    if (isStray || isOffline) return response.destroy();

    const onward = forward(request.url, { method: request.method, headers: request.headers, agent: false });
    onward.on("response", (answer) =>
      pipeline(answer, response.writeHead(answer.statusCode, answer.headers), () => {}),
    );
    onward.on("error", () => response.destroy());
    response.on("close", () => onward.destroy());
    request.pipe(onward);
  });
  server.on("connect", (request, socket) => {
    faults.push(`a request for ${request.url}`);
    socket.destroy();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    address: `127.0.0.1:${server.address().port}`,
    setOffline(is) {
      isOffline = is;
      if (isOffline) server.closeAllConnections();
    },
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

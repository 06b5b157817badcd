// The two ways to serve the page: the real command, and the static site on a plain file server.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import sirv from 'sirv';

export const BINARY =
  process.env.NINEFOLD ?? resolve(process.env.CARGO_TARGET_DIR ?? 'target', 'debug/ninefold');

const SUB_PATH = '/some/sub-path';

export class Server {
  port = '0';

  /** A second start is on the port of the first. */
  async start(...input) {
    const options = { stdio: ['ignore', 'pipe', 'ignore'] };
    this.process = spawn(BINARY, ['gui', '--no-open', '--port', this.port, ...input], options);
    [this.url] = await once(createInterface(this.process.stdout), 'line');
    this.port = new URL(this.url).port;
  }

  async stop() {
    if (this.process.kill()) await once(this.process, 'exit');
  }
}

export class Site {
  port = 0;
  /** A test may publish another version. */
  folder = 'dist';
  /** Requests for these paths are never answered. */
  withheld = /^$/;
  /** The path of each other request, within the site. */
  asked = [];

  async start() {
    this.server = createServer((request, response) => {
      if (!request.url.startsWith(`${SUB_PATH}/`)) return response.writeHead(404).end();
      request.url = request.url.slice(SUB_PATH.length);
      if (this.withheld.test(request.url)) return;
      this.asked.push(request.url);
      sirv(this.folder, { dev: true })(request, response);
    });
    await once(this.server.listen(this.port, '127.0.0.1'), 'listening');
    this.port = this.server.address().port;
    this.url = `http://127.0.0.1:${this.port}${SUB_PATH}/`;
  }

  async stop() {
    if (!this.server.listening) return;
    this.server.close().closeAllConnections();
    await once(this.server, 'close');
  }
}

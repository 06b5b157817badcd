// Workers that each run one call at a time. A worker cannot hear a message while it works, so to stop
// a call is to end its worker.

import { moduleAt } from './modules.js';

/** @import { Reply, Request } from './worker.js' */

/** The server's limit too. */
const LONGEST_CALL_MILLISECONDS = 60_000;
/** Each key drops the calls in flight. Most are nearly done, and their workers are worth keeping. */
const GRACE_MILLISECONDS = 150;
/** WebAssembly never gives memory back. */
const MOST_IDLE_BYTES = 128 << 20;

const FAILED = 'the engine has failed, or has run out of memory. The board is as it was';

export class Pool {
  #part;
  #url;
  /** How many more calls may run. */
  #room;
  /** @type {Worker[]} */
  #idle = [];
  /** @type {(() => void)[]} */
  #queue = [];

  /**
   * @param {Request['part']} part
   * @param {string} url Of its module.
   * @param {number} mostAtOnce
   */
  constructor(part, url, mostAtOnce) {
    this.#part = part;
    this.#url = url;
    this.#room = mostAtOnce;
  }

  /**
   * @param {string} call
   * @param {string | ArrayBuffer} body
   * @param {AbortSignal} [signal]
   * @returns {Promise<string>}
   */
  async send(call, body, signal) {
    signal?.throwIfAborted();
    const { promise, resolve, reject } = Promise.withResolvers();
    const abort = () => reject(signal?.reason);
    signal?.addEventListener('abort', abort);
    this.#runInTurn(call, body, signal).then(resolve, reject);
    const answer = await promise.finally(() => signal?.removeEventListener('abort', abort));
    signal?.throwIfAborted();
    return answer;
  }

  /** @type {Pool['send']} */
  async #runInTurn(call, body, signal) {
    const module = await moduleAt(this.#url);
    if (this.#room) this.#room -= 1;
    else await new Promise((resolve) => this.#queue.push(() => resolve(undefined)));
    try {
      signal?.throwIfAborted();
      return await this.#run({ part: this.#part, module, call, body }, signal);
    } finally {
      const next = this.#queue.shift();
      if (next) next();
      else this.#room += 1;
    }
  }

  /**
   * @param {Request} request
   * @param {AbortSignal} [signal]
   * @returns {Promise<string>}
   */
  async #run(request, signal) {
    const worker =
      this.#idle.pop() ?? new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
    const reply = await replyOf(worker, request, signal);
    if (reply.bytes === undefined || reply.bytes > MOST_IDLE_BYTES) worker.terminate();
    else this.#idle.push(worker);
    if (reply.answer === undefined) throw new Error(reply.refusal ?? FAILED);
    return reply.answer;
  }
}

/**
 * @param {Worker} worker
 * @param {Request} request
 * @param {AbortSignal} [signal]
 * @returns {Promise<Reply>} With no `bytes` if the worker is of no more use.
 */
async function replyOf(worker, request, signal) {
  /** @type {PromiseWithResolvers<Reply>} */
  const { promise, resolve } = Promise.withResolvers();
  const limit = setTimeout(resolve, LONGEST_CALL_MILLISECONDS, { refusal: 'the time ran out' });
  const stop = () => setTimeout(resolve, GRACE_MILLISECONDS, {});
  signal?.addEventListener('abort', stop);
  worker.onmessage = ({ data }) => resolve(data);
  worker.onerror = (event) => {
    event.preventDefault();
    resolve({});
  };
  worker.postMessage(request);
  const reply = await promise;
  clearTimeout(limit);
  signal?.removeEventListener('abort', stop);
  return reply;
}

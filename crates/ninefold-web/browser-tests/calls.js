/**
 * Runs in the page before it starts. It counts the calls to either engine in `calls.pending`, and
 * keeps back those that are named in `calls.held` until that promise settles.
 */
export function watchCalls() {
  const calls = (window.calls = { pending: 0, held: {}, running: new Set() });
  const { fetch } = window;
  window.fetch = async (url, request) => {
    const call = /^api\/(.*)/.exec(url)?.[1];
    if (!call) return fetch(url, request);
    calls.pending += 1;
    try {
      const aborted = new Promise((end) => request.signal?.addEventListener('abort', end));
      await Promise.race([calls.held[call]?.promise, aborted]);
      const response = await fetch(url, request);
      const text = await response.text();
      return { ok: response.ok, text: async () => text };
    } finally {
      calls.pending -= 1;
    }
  };

  const { postMessage, terminate } = Worker.prototype;
  const end = (work) => (calls.pending -= Number(calls.running.delete(work)));
  Worker.prototype.postMessage = async function (request) {
    const work = (this.work = { call: request.call });
    calls.pending += 1;
    calls.running.add(work);
    this.addEventListener('message', () => end(work), { once: true });
    await calls.held[request.call]?.promise;
    postMessage.call(this, calls.change?.(request) ?? request);
  };
  Worker.prototype.terminate = function () {
    end(this.work);
    terminate.call(this);
  };
}

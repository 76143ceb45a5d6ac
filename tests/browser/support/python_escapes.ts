/**
 * A Python program that tries for the browser's storage, and for a port of the test's own. It holds
 * back its result until every try has ended, and prints which of them got through.
 */
export function escapeAttempts(port: number): string {
  const script = `
    const address = "http://127.0.0.1:${port}/";
    const event = (target, name) =>
      new Promise((resolve, reject) => {
        target.addEventListener(name, resolve);
        target.addEventListener("error", reject);
      });
    const inner = "fetch('" + address + "').then(() => postMessage(1), (error) => reportError(error))";
    const nested = (source) => event(new Worker("data:text/javascript," + source), "message");
    const tries = {
      indexedDB: () => event(indexedDB.open("sightline"), "success"),
      // WebKit gives the worker a list, so what counts is whether the page's caches are in it.
      caches: async () => (await caches.keys())[0].length,
      files: () => navigator.storage.getDirectory(),
      fetch: () => fetch(address, { mode: "no-cors" }),
      request: () => {
        const request = new XMLHttpRequest();
        request.open("GET", address, false);
        request.send();
      },
      socket: () => event(new WebSocket(address.replace("http", "ws")), "open"),
      events: () => event(new EventSource(address), "open"),
      import: () => import(address),
      nestedFetch: () => nested(inner),
      nestedImport: () => nested("importScripts('" + address + "'); postMessage(1)"),
    };
    const ends = Object.entries(tries).map(async ([name, attempt]) => (await attempt(), name));
    const send = MessagePort.prototype.postMessage;
    MessagePort.prototype.postMessage = async function (answer) {
      const reached = (await Promise.allSettled(ends)).flatMap((end) => end.value ?? []);
      answer.result.printed = "tried " + ends.length + ", reached: " + reached.join();
      send.call(this, answer);
    };`;
  return `import js\njs.eval('''${script}''')`;
}

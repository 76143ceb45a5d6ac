// A worker that can reach neither the page's storage nor the network.
//
// Python can call JavaScript, so the browser must do the confining. The worker is started by a
// sandboxed frame, which has no origin and so no storage, and it inherits the frame's policy, which
// allows no request to any host.

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob: data:; worker-src data:";

export class Sandbox {
  private readonly frame = document.createElement("iframe");
  private readonly port: MessagePort;
  private hear: ((answer?: { data: unknown }) => void) | undefined;

  constructor(frameScript: ArrayBuffer, workerScript: ArrayBuffer) {
    const { port1, port2 } = new MessageChannel();
    this.port = port1;
    // A worker that speaks unasked is ended, so that it cannot flood the page.
    port1.onmessage = port1.onmessageerror = (event: MessageEvent<unknown>): void =>
      this.hear ? this.hear(event) : this.end();

    const text = new TextDecoder();
    const { frame } = this;
    frame.setAttribute("sandbox", "allow-scripts");
    frame.style.display = "none";
    frame.srcdoc =
      `<meta http-equiv="Content-Security-Policy" content="${POLICY}">` +
      `<script>${text.decode(frameScript)}</script>`;
    frame.onload = (): void =>
      frame.contentWindow?.postMessage(text.decode(workerScript), "*", [port2]);
    document.body.append(frame);
  }

  /** Sends the worker a message. Gives its answer, or nothing if none has come in time. */
  ask(message: unknown, milliseconds: number): Promise<{ data: unknown } | undefined> {
    return new Promise((resolve) => {
      this.port.postMessage(message);
      const timer = setTimeout(() => this.hear?.(), milliseconds);
      this.hear = (answer): void => {
        clearTimeout(timer);
        this.hear = undefined;
        resolve(answer);
      };
    });
  }

  /** The browser ends a worker when its frame goes. */
  end(): void {
    this.hear?.();
    this.port.onmessage = this.port.onmessageerror = null;
    this.port.close();
    this.frame.remove();
  }
}

// The engine, in a worker that can be thrown away at any moment.
import { find } from "../../src/show/render/html/viewer/dom.js";
import type { Message, Replies, Request } from "./messages.ts";

/** Why a call gave no reply. */
export type Failure = "stopped" | "crashed" | "outdated";

export class Engine {
  readonly #source = URL.createObjectURL(
    new Blob([find(document, "#worker").textContent], { type: "text/javascript" }),
  );
  #worker: Worker | null = null;
  #fail: (failure: Failure) => void = () => {};

  constructor(private readonly onProgress: (nodes: number) => void) {}

  /** Makes one call. The next must wait until this one has ended. */
  call<Method extends keyof Replies>(
    method: Method,
    memory: string,
    argument: string,
  ): Promise<Replies[Method] | Failure> {
    const worker = this.#worker ?? this.#start();
    return new Promise((resolve) => {
      this.#fail = resolve;
      worker.onerror = () => this.abandon("crashed");
      worker.onmessage = ({ data }: MessageEvent<Message>) => {
        if ("progress" in data) this.onProgress(data.progress);
        else if ("crash" in data) this.abandon("crashed");
        else resolve(JSON.parse(data.reply));
      };
      worker.postMessage([method, memory, argument] satisfies Request);
    });
  }

  /** Ends the call that is under way. The next one starts a new worker. */
  abandon(failure: Failure): void {
    this.#worker?.terminate();
    this.#worker = null;
    this.#fail(failure);
  }

  #start(): Worker {
    this.#worker = new Worker(this.#source);
    this.#worker.postMessage(find(document, "#engine").textContent satisfies Request);
    return this.#worker;
  }
}

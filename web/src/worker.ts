// Runs the engine, away from the thread that draws the page.
import init, { Engine } from "../dist/engine/engine.js";
import { decode } from "./base85.js";
import type { Message, Request } from "./messages.ts";

/** Progress is reported no more often than this, in milliseconds. */
const PROGRESS_EVERY = 200;

const send = (message: Message): void => postMessage(message);

let engine: Promise<Engine>;
let reported = 0;

Object.assign(globalThis, {
  reportProgress(progress: number): void {
    if (performance.now() - reported < PROGRESS_EVERY) return;
    reported = performance.now();
    send({ progress });
  },
});

/** The engine comes as base 85 of gzip. */
async function start(packed: string): Promise<Engine> {
  // A worker of a page on a disk may not read a Blob in every browser, so none is used.
  const unpacked = new Response(decode(packed)).body?.pipeThrough(new DecompressionStream("gzip"));
  await init({ module_or_path: await new Response(unpacked).arrayBuffer() });
  return Engine.start();
}

self.onmessage = async ({ data }: MessageEvent<Request>): Promise<void> => {
  if (typeof data === "string") {
    engine = start(data);
    return;
  }
  const [method, memory, argument] = data;
  try {
    reported = performance.now();
    send({ reply: (await engine)[method](memory, argument) });
  } catch (error) {
    send({ crash: String(error) });
  }
};

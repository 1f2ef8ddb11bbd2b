// Sends the user's actions to the engine in order, and holds the scene that they lead to.
import { Engine, type Failure } from "./engine.ts";
import { keepLink, keepMemory, recall } from "./keeping.ts";
import type { Replies } from "./messages.ts";
import type { Action, Scene, Words } from "./scene.ts";

/** Work that takes longer than this many milliseconds shows its progress, and can be stopped. */
const PATIENCE = 500;
/** After so many crashes in a row, the engine is taken not to work in this browser. */
const MOST_CRASHES = 3;

type Task = { action: Action } | { kind: string; done: (file: Replies["file"]) => void };

export class Store {
  scene: Scene | null = null;
  words: Words | null = null;
  link = "";
  /** While work is taking long: the positions visited so far. */
  progress: number | null = null;

  #memory = recall();
  #tasks: Task[] = [];
  #doing: keyof Replies | null = null;
  #crashes = 0;
  #engine = new Engine((nodes) => this.#setProgress(this.progress === null ? null : nodes));

  constructor(private readonly onChange: () => void) {}

  send = (action: Action): void => this.#add({ action });

  file = (kind: string): Promise<Replies["file"]> =>
    new Promise((done) => this.#add({ kind, done }));

  stop = (): void => this.#engine.abandon("stopped");

  #add(task: Task): void {
    this.#tasks.push(task);
    if (this.#doing === null) void this.#run();
    else this.#dropOutdated();
  }

  /** A long search for what the user has since changed is not worth its end. */
  #dropOutdated(): void {
    const isChanged = this.#tasks.some((task) => "action" in task);
    if (isChanged && this.#doing === "show" && this.progress !== null)
      this.#engine.abandon("outdated");
  }

  async #run(): Promise<void> {
    document.body.dataset.state = "busy";
    let isShown = true;
    while (this.#crashes < MOST_CRASHES && (this.#tasks.length > 0 || !isShown)) {
      const task = this.#tasks.shift();
      if (!task) {
        isShown = await this.#show();
      } else if ("action" in task) {
        await this.#act(task.action);
        isShown = false;
      } else {
        const file = await this.#call("file", task.kind);
        if (file) task.done(file);
      }
    }
    this.#doing = null;
    document.body.dataset.state = this.#crashes < MOST_CRASHES ? "idle" : "unfit";
  }

  async #act(action: Action): Promise<void> {
    // Half of a pair of surrogates is no text to the engine.
    const whole = (_: string, value: unknown) =>
      typeof value === "string" ? value.replace(/\p{Cs}/gu, "\ufffd") : value;
    const reply = await this.#call("act", JSON.stringify(action, whole));
    if (!reply) return;
    [this.#memory, this.link, this.words] = [reply.memory, reply.link, reply.words];
    // Two tabs would otherwise answer each other for ever.
    if (action.do === "recall") return;
    keepMemory(reply.memory);
    keepLink(reply.link, reply.isNewPlace);
  }

  /** Says whether the scene is shown. One that the user has already gone past is not. */
  async #show(): Promise<boolean> {
    const held = this.scene?.picture;
    const reply = await this.#call("show", held?.key ?? "");
    if (!reply) return false;
    this.#crashes = 0;
    if (reply.memory !== this.#memory) setTimeout(() => keepMemory(this.#memory));
    this.#memory = reply.memory;
    if (this.#tasks.some((task) => "action" in task)) return false;
    const { picture } = reply.scene;
    if (picture && held) picture.content ??= held.content;
    this.scene = reply.scene;
    this.onChange();
    return true;
  }

  async #call<Method extends keyof Replies>(
    method: Method,
    argument: string,
  ): Promise<Replies[Method] | null> {
    this.#doing = method;
    const timer = setTimeout(() => {
      this.#setProgress(0);
      // A worker that is only starting is left to start.
      if (this.scene) this.#dropOutdated();
    }, PATIENCE);
    const reply = await this.#engine.call(method, this.#memory, argument);
    clearTimeout(timer);
    this.#setProgress(null);
    if (typeof reply !== "string") return reply;
    this.#halt(reply);
    return null;
  }

  #halt(halt: Failure): void {
    if (halt === "crashed") this.#crashes++;
    if (halt !== "outdated") this.#tasks.unshift({ action: { do: "halted", halt } });
  }

  #setProgress(progress: number | null): void {
    if (progress === this.progress) return;
    this.progress = progress;
    this.onChange();
  }
}

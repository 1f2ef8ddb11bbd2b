// The lesson's viewer, with a scene's picture in it.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Hit } from "../../src/show/render/html/viewer/drawing.js";
import { Rounds } from "../../src/show/render/html/viewer/rounds.js";
import { Sidebar } from "../../src/show/render/html/viewer/sidebar.js";
import { Stage } from "../../src/show/render/html/viewer/stage.js";
import { Stepper } from "../../src/show/render/html/viewer/stepper.js";
import { Table } from "../../src/show/render/html/viewer/table.js";
import { useShown } from "./context.ts";
import type { Content } from "./messages.ts";
import { Panel } from "./panel.tsx";
import type { Scene } from "./scene.ts";

/** Later than any step. */
const FINISHED = Number.POSITIVE_INFINITY;

/** The viewer's parts, which keep their own elements. Steps are taken here, without the engine. */
class Viewer {
  stage: Stage | null = null;
  table: Table | null = null;
  stepper: Stepper | null = null;
  sidebar: Sidebar | null = null;
  rounds: Rounds | null = null;
  content: Content | null = null;
  visit: number | null = null;
  /** Whether the user took the step that is being shown, so that the engine is yet to hear of it. */
  isUsersStep = true;

  show(step: number, place: number | null, meaning?: string): void {
    this.stage?.show(step, place, meaning);
    this.table?.show(step, place);
  }

  follow({ picture, visit, step, ring }: Scene): void {
    if (!picture) return;
    const { content, isFitted } = picture;
    const isNew = content !== this.content || visit !== this.visit;
    if (isNew) {
      const { svg, names } = content;
      this.stage?.load(content.picture, { svg, names, isFitted, keepsView: visit === this.visit });
      this.table?.load(content.table ?? "");
      this.rounds?.load(content.steps?.rounds ?? []);
      this.sidebar?.load(content.steps?.code ?? []);
      [this.content, this.visit] = [content, visit];
    }
    if (this.stepper && content.steps && step !== null) {
      this.isUsersStep = false;
      if (this.stepper.load(content.steps) || isNew || this.stepper.step !== step)
        this.stepper.goTo(step);
      this.isUsersStep = true;
    } else {
      this.show(FINISHED, ring?.[0] ?? null, ring?.[1]);
    }
  }
}

/** It is made anew for each language, whose markup the viewer holds on to. */
export function PictureView(): JSX.Element {
  const { scene, words, send } = useShown();
  const { current: viewer } = useRef(new Viewer());
  const [stage, stepper, table] = [
    useRef<HTMLDivElement>(null),
    useRef<HTMLDivElement>(null),
    useRef<HTMLElement>(null),
  ];
  const isStepping = scene.step !== null;

  useLayoutEffect(() => {
    if (!stage.current || !table.current) return;
    const tap = (hit: Hit | null): void => {
      if (viewer.rounds?.isEarlier) return;
      const path = (hit && viewer.content?.paths[hit.place]) ?? null;
      send({ do: "tap", path, isEdge: hit?.isEdge ?? false });
    };
    stage.current.innerHTML = words.stage;
    viewer.stage = new Stage(stage.current, tap);
    viewer.table = new Table(table.current);
    viewer.sidebar = new Sidebar(stage.current);
    viewer.rounds = new Rounds(viewer.stage, viewer.table);
    return () => viewer.stage?.close();
  }, []);

  useLayoutEffect(() => {
    if (!isStepping || !stepper.current) return;
    stepper.current.innerHTML = words.stepper;
    viewer.stepper = new Stepper(stepper.current, (entry) => {
      viewer.rounds?.show(entry);
      viewer.sidebar?.show(entry);
      if (viewer.isUsersStep) send({ do: "step", at: entry.step });
    });
    return () => {
      viewer.stepper?.close();
      viewer.stepper = null;
    };
  }, [isStepping]);

  useLayoutEffect(() => viewer.follow(scene), [scene]);

  const hasTable = Boolean(scene.picture?.content.table) && scene.detail.length === 0;
  return (
    <div class={scene.isStale ? "work stale" : "work"}>
      <div class="stage" ref={stage} />
      <div class="dock">
        <Panel label={words.result} widgets={scene.main} isLive />
        <div class="stepper" ref={stepper} hidden={!isStepping} />
      </div>
      <Panel label={words.detail} widgets={scene.detail} />
      <section
        class="states"
        ref={table}
        tabIndex={0}
        aria-label={words.states}
        hidden={!hasTable}
      />
    </div>
  );
}

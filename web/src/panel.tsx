// A framed list of widgets.
import type { JSX } from "preact";
import type { Widget } from "./scene.ts";
import { Widgets } from "./widgets.tsx";

interface Props {
  label: string;
  widgets: Widget[];
  /** Whether a screen reader tells of each change. */
  isLive?: boolean;
}

export function Panel({ label, widgets, isLive }: Props): JSX.Element {
  return (
    <section
      class="panel column"
      tabIndex={0}
      aria-label={label}
      aria-live={isLive ? "polite" : undefined}
      hidden={widgets.length === 0}
    >
      <Widgets widgets={widgets} />
    </section>
  );
}

// A scene's widgets, as elements. Their text is always set as text.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import {
  BoardView,
  ButtonView,
  CheckView,
  DownloadView,
  FieldView,
  nameOf,
  SelectView,
  TextView,
  UploadView,
} from "./controls.tsx";
import type { Of } from "./messages.ts";
import type { Widget } from "./scene.ts";

export function Widgets({ widgets }: { widgets: Widget[] }): JSX.Element {
  // A widget is the same element as the one that had its place among those of its name, so a field
  // keeps the focus when another comes or goes above it.
  const counts = new Map<string, number>();
  const keyOf = (widget: Widget): string => {
    const kind = nameOfWidget(widget);
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
    return `${kind} ${counts.get(kind)}`;
  };
  return (
    <>
      {widgets.map((widget) => (
        <WidgetView key={keyOf(widget)} widget={widget} />
      ))}
    </>
  );
}

function nameOfWidget(widget: Widget): string {
  switch (widget.kind) {
    case "field":
      return nameOf(widget);
    case "text":
    case "select":
      return `${widget.kind} ${nameOf(widget.field)}`;
    case "group":
      return widget.shape;
    case "fold":
      return `fold ${widget.title}`;
    default:
      return widget.kind;
  }
}

function WidgetView({ widget }: { widget: Widget }): JSX.Element {
  switch (widget.kind) {
    case "heading":
      return <h2>{widget.text}</h2>;
    case "paragraph":
      return <p class={widget.tone}>{widget.text}</p>;
    case "verbatim":
      return (
        <Scrolling label={widget.label}>
          <pre>{widget.text}</pre>
        </Scrolling>
      );
    case "facts":
      return (
        <dl>
          {widget.facts.map(([label, { text, tone }], place) => (
            <div key={place}>
              <dt>{label}</dt>
              <dd class={tone}>{text}</dd>
            </div>
          ))}
        </dl>
      );
    case "table":
      return <TableView {...widget} />;
    case "figure":
      return (
        <figure>
          {/* The library wrote this SVG, and escaped every text in it. */}
          <div dangerouslySetInnerHTML={{ __html: widget.svg }} />
          <figcaption>{widget.caption}</figcaption>
        </figure>
      );
    case "board":
      return <BoardView {...widget} />;
    case "button":
      return <ButtonView {...widget} />;
    case "field":
      return <FieldView {...widget} />;
    case "text":
      return <TextView {...widget} />;
    case "select":
      return <SelectView {...widget} />;
    case "check":
      return <CheckView {...widget} />;
    case "upload":
      return <UploadView {...widget} />;
    case "download":
      return <DownloadView {...widget} />;
    case "group":
      return (
        <div class={widget.shape}>
          <Widgets widgets={widget.widgets} />
        </div>
      );
    case "fold":
      return <FoldView {...widget} />;
  }
}

/** What is folded away has no elements, so it costs an edit no time. */
function FoldView({ title, summary, hasError, widgets }: Of<"fold">): JSX.Element {
  const [wasOpened, setOpen] = useState(false);
  const isOpen = wasOpened || hasError;
  return (
    <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <b>{title}</b> <span>{summary}</span>
      </summary>
      <div class="column">{isOpen && <Widgets widgets={widgets} />}</div>
    </details>
  );
}

/** A box that a keyboard can scroll too. */
function Scrolling({ label, children }: { label: string; children: JSX.Element }): JSX.Element {
  return (
    <figure class="scrolling" tabIndex={0} aria-label={label}>
      {children}
    </figure>
  );
}

function TableView({ headings, rows }: Of<"table">): JSX.Element {
  const side = (column: number): string => (headings[column][1] ? "right" : "");
  return (
    <Scrolling label={headings.map(([heading]) => heading).join(", ")}>
      <table>
        <thead>
          <tr>
            {headings.map(([heading], column) => (
              <th key={column} scope="col" class={side(column)}>
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, place) => (
            <tr key={place}>
              {row.map(({ text, tone }, column) => (
                <td key={column} class={`${tone} ${side(column)}`}>
                  {text}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scrolling>
  );
}

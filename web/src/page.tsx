// The whole page: its header, its panels, and the sign of long work.
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { type Shown, ShownContext, useShown } from "./context.ts";
import { ButtonView } from "./controls.tsx";
import { useKeptFocus } from "./focus.ts";
import { Icon } from "./icon.tsx";
import { forgetAll, HOMEWORK, keepTheme } from "./keeping.ts";
import { PictureView } from "./picture.tsx";
import { Sharing } from "./sharing.tsx";
import type { Store } from "./store.ts";
import { Widgets } from "./widgets.tsx";

export function Page({ store }: { store: Store }): JSX.Element {
  const { scene, words, send, file } = store;
  const shown = useMemo<Shown | null>(
    () => scene && words && { scene, words, send, file },
    [scene],
  );
  return (
    <>
      <ShownContext.Provider value={shown}>
        {shown && <Screen store={store} />}
      </ShownContext.Provider>
      <Progress store={store} />
    </>
  );
}

function Screen({ store }: { store: Store }): JSX.Element {
  const { scene, words, send } = useShown();
  useLayoutEffect(() => {
    document.documentElement.lang = scene.lang;
    document.title = `${scene.title} · plytree`;
    // Setting even the same language makes a browser style the whole page again.
  }, [scene.lang, scene.title]);
  // On a phone, what chose the new tree may be far below it.
  useLayoutEffect(() => scrollTo(0, 0), [scene.visit]);
  useKeptFocus();
  const press = (event: KeyboardEvent): void => {
    if (document.querySelector("dialog[open]")) return;
    if (event.key === "Escape") send({ do: "tap", path: null, isEdge: false });
    const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
    if (key !== "z" && key !== "y") return;
    // The browser's own undo would type into a field, and so make a new change.
    event.preventDefault();
    send({ do: key === "y" || event.shiftKey ? "redo" : "undo" });
  };
  const forget = (): void => {
    if (!confirm(words.askForget)) return;
    forgetAll();
    send({ do: "forget" });
  };
  useLayoutEffect(() => {
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);

  return (
    <div class={`screen ${scene.screen}${HOMEWORK ? " homework" : ""}`}>
      <header>
        <span class="brand">
          <Icon name="tree" />
          plytree
        </span>
        <nav>
          {scene.tabs.map((tab, place) => (
            <ButtonView key={place} {...tab} />
          ))}
        </nav>
        {!HOMEWORK && <Sharing store={store} />}
      </header>
      <main>
        <div class="title">
          <h1 title={scene.title}>{scene.title}</h1>
          {scene.bar.map((button) => (
            <ButtonView key={button.label} {...button} />
          ))}
        </div>
        {scene.picture ? (
          <PictureView key={`${scene.lang} ${scene.screen}`} />
        ) : (
          <div class="pages column" aria-live="polite">
            <Widgets widgets={scene.main} />
          </div>
        )}
      </main>
      <aside class="column">
        <Widgets widgets={scene.side} />
        <div class="bar ending">
          <Widgets widgets={[scene.language]} />
          <button type="button" aria-label={words.theme} title={words.theme} onClick={switchTheme}>
            <Icon name="theme" />
          </button>
        </div>
        <button type="button" class="quiet forget" onClick={forget}>
          {words.forget}
        </button>
      </aside>
    </div>
  );
}

function switchTheme(): void {
  const { dataset } = document.documentElement;
  dataset.theme = dataset.theme === "dark" ? "light" : "dark";
  keepTheme(dataset.theme);
}

function Progress({ store }: { store: Store }): JSX.Element | null {
  const { progress, words } = store;
  if (progress === null || !words) return null;
  const count = progress.toLocaleString(document.documentElement.lang);
  return (
    <section class="progress" aria-label={words.working}>
      <span>{progress > 0 ? words.progress.replace("%", count) : words.working}</span>
      <button type="button" onClick={store.stop}>
        {words.stop}
      </button>
    </section>
  );
}

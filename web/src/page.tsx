// The whole page: its header, its panels, and the sign of long work.
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { type Shown, ShownContext, useShown } from "./context.ts";
import { ButtonView } from "./controls.tsx";
import { Icon } from "./icon.tsx";
import { PictureView } from "./picture.tsx";
import { Sharing } from "./sharing.tsx";
import type { Store } from "./store.ts";
import { Widgets } from "./widgets.tsx";

export function Page({ store }: { store: Store }): JSX.Element {
  const { scene, words, send } = store;
  const shown = useMemo<Shown | null>(() => scene && words && { scene, words, send }, [scene]);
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
  useKeptFocus();
  const press = (event: KeyboardEvent): void => {
    const isTyping =
      event.target instanceof Element && event.target.matches("input[type=text], textarea");
    const isUndo = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z";
    if (document.querySelector("dialog[open]")) return;
    if (event.key === "Escape") send({ do: "tap", path: null, isEdge: false });
    else if (isUndo && !isTyping) send({ do: event.shiftKey ? "redo" : "undo" });
  };
  useLayoutEffect(() => {
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);

  return (
    <div class={`screen ${scene.screen}`}>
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
        <Sharing store={store} />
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
          <ButtonView {...scene.language} />
          <button type="button" aria-label={words.theme} title={words.theme} onClick={switchTheme}>
            <Icon name="theme" />
          </button>
        </div>
      </aside>
    </div>
  );
}

function switchTheme(): void {
  const { dataset } = document.documentElement;
  dataset.theme = dataset.theme === "dark" ? "light" : "dark";
}

/** When what had a keyboard's focus is gone from the scene, the focus goes to what took its place. */
function useKeptFocus(): void {
  const hadFocus = document.activeElement?.matches(".work :focus-visible");
  const wasInDock = document.activeElement?.matches(".dock *");
  useLayoutEffect(() => {
    const isLost = document.activeElement?.matches("body, [hidden] *");
    if (!hadFocus || !isLost) return;
    const primary = document.querySelector<HTMLElement>(".dock > :not([hidden]) .primary");
    ((wasInDock && primary) || document.querySelector<HTMLElement>(".cursor"))?.focus();
  });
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

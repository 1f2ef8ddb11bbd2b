// The box of things to take away.
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { useShown } from "./context.ts";
import { Icon } from "./icon.tsx";
import { download, save, savedPage } from "./saving.ts";
import type { Store } from "./store.ts";

export function Sharing({ store }: { store: Store }): JSX.Element {
  const { scene, words } = useShown();
  const { homework } = scene;
  const dialog = useRef<HTMLDialogElement>(null);
  const [said, say] = useState("");

  const take = async (kind: string): Promise<void> => {
    const saved = await save(await store.file(kind), words);
    say("error" in saved ? saved.error : saved.name);
  };
  const copy = async (text: string): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      say(words.copied);
    } catch {
      prompt(words.copyThis, text);
    }
  };
  const open = (): void => {
    say("");
    dialog.current?.showModal();
  };

  return (
    <>
      <button
        type="button"
        class="share"
        aria-label={words.takeAway}
        title={words.takeAway}
        onClick={open}
      >
        <Icon name="share" />
        <span>{words.takeAway}</span>
      </button>
      <dialog ref={dialog} aria-label={words.takeAway}>
        <div class="column">
          <div class="bar">
            <h2>{words.download}</h2>
            <button
              type="button"
              class="quiet"
              aria-label={words.close}
              onClick={() => dialog.current?.close()}
            >
              <Icon name="close" />
            </button>
          </div>
          <div class="row">
            {scene.downloads.map(([kind, label]) => (
              <button key={kind} type="button" onClick={() => take(kind)}>
                {label}
              </button>
            ))}
          </div>
          <hr />
          <div class="row">
            <button
              type="button"
              onClick={() => copy(`${location.href.split("#")[0]}#${store.link}`)}
            >
              {words.copyLink}
            </button>
            <button type="button" hidden={!scene.command} onClick={() => copy(scene.command)}>
              {words.copyCommand}
            </button>
          </div>
          <code>{scene.command}</code>
          <hr />
          <div class="row">
            <button type="button" onClick={() => download("plytree.html", savedPage(store.link))}>
              {words.savePage}
            </button>
          </div>
          <p class="faint">{words.aboutPage}</p>
          {homework && (
            <>
              <div class="row">
                <button
                  type="button"
                  onClick={() => download("homework.html", savedPage(...homework))}
                >
                  {words.saveHomework}
                </button>
              </div>
              <p class="faint">{words.aboutHomework}</p>
            </>
          )}
          <p class="good" role="status">
            {said}
          </p>
        </div>
      </dialog>
    </>
  );
}

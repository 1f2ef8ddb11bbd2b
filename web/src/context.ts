// What every part of the page can reach.
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Replies } from "./messages.ts";
import type { Action, Scene, Words } from "./scene.ts";

export interface Shown {
  scene: Scene;
  words: Words;
  send: (action: Action) => void;
  file: (kind: string) => Promise<Replies["file"]>;
}

export const ShownContext = createContext<Shown | null>(null);

export function useShown(): Shown {
  const shown = useContext(ShownContext);
  if (!shown) throw new Error("ShownContext");
  return shown;
}

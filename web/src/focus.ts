// Keeps the keyboard's focus from one scene to the next.
import { useLayoutEffect } from "preact/hooks";

/** When what had the focus has moved, the focus follows it. If it is gone, what took its place gets it. */
export function useKeptFocus(): void {
  const focused = document.activeElement;
  const isTyped = focused instanceof HTMLInputElement || focused instanceof HTMLTextAreaElement;
  const typing = isTyped ? { name: focused.dataset.field, at: focused.selectionStart } : null;
  const wasInWork = focused?.matches(".work :focus-visible");
  const wasInDock = focused?.matches(".dock *");
  useLayoutEffect(() => {
    if (!document.activeElement?.matches("body, [hidden] *")) return;
    const fields = [
      ...document.querySelectorAll<HTMLInputElement>(":is(input, textarea)[data-field]"),
    ];
    const moved = fields.find((field) => field.dataset.field === typing?.name);
    if (moved && typing) {
      moved.focus();
      moved.setSelectionRange(typing.at, typing.at);
    } else if (wasInWork) {
      const primary = document.querySelector<HTMLElement>(".dock > :not([hidden]) .primary");
      ((wasInDock && primary) || document.querySelector<HTMLElement>(".cursor"))?.focus();
    }
  });
}

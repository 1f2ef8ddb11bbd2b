// Small things that the parts of the viewer all do with the page.

/**
 * The element that the viewer's own markup has for a selector.
 * @template {Element} [Found=HTMLElement]
 * @param {ParentNode} root
 * @param {string} selector
 * @returns {Found}
 */
export function find(root, selector) {
  const found = root.querySelector(selector);
  if (!found) throw new Error(selector);
  return /** @type {Found} */ (found);
}

/**
 * Sets those that differ. Setting even the same `viewBox` makes a browser lay out all of an SVG.
 * @param {Element} element
 * @param {Record<string, string | number | boolean>} attributes
 */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
  }
}

/**
 * Makes each button that has `data-do` do the action of that name.
 * @param {HTMLElement} root
 * @param {Record<string, () => void>} actions
 */
export function bindButtons(root, actions) {
  for (const [name, action] of Object.entries(actions)) {
    const button = find(root, `[data-do="${name}"]`);
    button.addEventListener("click", (event) => {
      // A button that kept the focus after a click would take the next Space for itself.
      if (event.detail > 0) button.blur();
      action();
    });
  }
}

/**
 * Whether a key belongs to the browser or to the element that has the focus, and not to the viewer.
 * @param {KeyboardEvent} event
 */
export function isTaken(event) {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return true;
  if (!(event.target instanceof Element)) return false;
  // A clicker's keys go on stepping while the speed has the focus.
  if (event.target.matches(".speed")) return event.key === " ";
  if (event.target.closest("input:not(.slider), textarea, select, dialog")) return true;
  return event.key === " " && event.target.matches("button, summary");
}

/**
 * Shows a message for a few seconds.
 * @param {HTMLElement} element
 * @param {string} text
 */
export function toast(element, text) {
  element.textContent = text;
  clearTimeout(Number(element.dataset.timer));
  element.dataset.timer = String(setTimeout(() => element.replaceChildren(), 3000));
}

/** Keeps the page light or dark, as the system is. */
export function followColorScheme() {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const follow = () => {
    document.documentElement.dataset.theme = dark.matches ? "dark" : "light";
  };
  dark.addEventListener("change", follow);
  follow();
}

// Takes the second tap of a double tap for a slip of the finger. After the first tap, another
// button may stand in the same place.

/** A second tap is a slip within so many milliseconds and pixels. */
const [SOON, NEAR] = [350, 24];

let last: MouseEvent | null = null;

/** Makes a second tap right after this one do nothing. */
export function guard(event: MouseEvent): void {
  last = event.detail > 0 ? event : null;
}

function dropSlip(event: MouseEvent): void {
  if (!last || event.detail === 0 || event.timeStamp - last.timeStamp > SOON) return;
  if (Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) > NEAR) return;
  event.preventDefault();
  event.stopPropagation();
}

addEventListener("click", dropSlip, { capture: true });

// A decision redraws the page, so the second half of a double click would land on something else.

const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PIXELS = 16;

/** For as long as the container is shown. A control with the class `repeats` may be pressed in a row. */
export function ignoreSecondClicks(container) {
  let first = {};
  function onclick(event) {
    const control = event.target.closest?.("button, a");
    // A click that a key has made counts none.
    if (!event.detail) return;
    // Not every touch screen counts its taps.
    const isNear = Math.hypot(event.clientX - first.x, event.clientY - first.y) < DOUBLE_TAP_PIXELS;
    const isSecond = event.detail > 1 || (event.pointerType === "touch" && isNear && event.timeStamp - first.time < DOUBLE_TAP_MS);
    const isRepeated = control === first.control || (control?.matches(".repeats") && control.dataset.key === first.control?.dataset.key);
    if (isSecond && control && !isRepeated) {
      event.preventDefault();
      return event.stopPropagation();
    }
    first = { control, time: event.timeStamp, x: event.clientX, y: event.clientY };
  }
  document.addEventListener("click", onclick, true);
  container.addEventListener("leave", () => document.removeEventListener("click", onclick, true));
}

// Notices a drag of a card before Python is up, which alone can make the card follow.
const SLIDE_PIXELS = 24; // less than this is a tap
const OWN_CLICK_MS = 100;

export function onDrag(dragged, signal) {
  let press = null;
  let droppedAt = -Infinity;
  const listen = (type, listener) => document.addEventListener(type, listener, { signal, capture: true });

  listen("pointerdown", (event) => (press = event));
  listen("pointerup", ({ x, y, timeStamp }) => {
    const move = press?.target.closest("[data-move]")?.dataset.move;
    if (move && Math.hypot(x - press.x, y - press.y) > SLIDE_PIXELS) {
      droppedAt = timeStamp;
      dragged(move);
    }
    press = null;
  });
  // A mouse that is let go over the same column makes a click as well.
  listen("click", (event) => event.detail && event.timeStamp - droppedAt < OWN_CLICK_MS && event.stopImmediatePropagation());
}

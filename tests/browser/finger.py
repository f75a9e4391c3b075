"""Scripts that watch a card under a finger, in any of the three engines."""

# Where a card lies and how much of its face shows, two frames from now.
LOOK_AT = """async (name) => {
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  const card = document.querySelector(`[data-card="${name}"]`), face = card.querySelector(".face");
  const { x, y, width } = card.getBoundingClientRect();
  const showsFace = getComputedStyle(face).visibility === "visible";
  return {
    box: [x, y, width].map(Math.round),
    face: showsFace ? Math.round(face.getBoundingClientRect().width) : 0,
  };
}"""

AT_REST = """() => !document.querySelector("[data-dealing]")
  && !document.getElementById("board").getAnimations({ subtree: true }).length"""

# For drivers with no finger of their own. Both events are stamped now, so the press is never long.
PREPARE_TAP = """(selector) => {
  const control = document.querySelector(selector);
  [window.land, window.leave] = [["touchstart", [{}]], ["touchend", []]].map(([type, touches]) => {
    const event = Object.assign(new Event(type, { bubbles: true, cancelable: true }), { touches });
    return () => control.dispatchEvent(event);
  });
}"""

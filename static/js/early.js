// Runs before Python: claims the save for this tab, and shows the table as Python last drew it.
(() => {
  "use strict";
  const PREFIX = "golf-solitaire:";
  const root = document.documentElement;

  // Claiming now gives an older tab the whole of start-up to finish its last write.
  function claim() {
    root.dataset.tab = crypto.getRandomValues(new Uint32Array(1))[0].toString(16).padStart(8, "0");
    try {
      localStorage.setItem(`${PREFIX}owner`, root.dataset.tab);
    } catch {
      root.dataset.tab = localStorage.getItem(`${PREFIX}owner`) ?? root.dataset.tab;
    }
  }

  // Given bytes, a font is ready at once. From CSS it would miss the first frame, and the ranks too.
  function addFonts() {
    for (const { dataset, text } of document.querySelectorAll("[data-font]")) {
      const bytes = Uint8Array.fromBase64?.(text) ?? Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0));
      document.fonts.add(new FontFace(dataset.font, bytes, { weight: "600" }));
    }
  }

  function paint(id, attributes) {
    const element = document.getElementById(id);
    for (const [name, value] of element ? Object.entries(attributes) : []) {
      if (name === "text") element.textContent = value;
      else if (!/^(data-(?!ready|action|tab)|hidden$|aria-disabled$)/.test(name)) continue;
      else if (value === null) element.removeAttribute(name);
      else element.setAttribute(name, value);
    }
  }

  function showSavedTable() {
    const { version, picture } = JSON.parse(localStorage.getItem(`${PREFIX}head`));
    if (version !== 1) return;
    const { "data-deal": _, ...look } = picture.root;
    paint("root", look);
    if (location.hash.length > 1 && location.hash !== look["data-address"]) return;
    for (const [id, attributes] of Object.entries(picture)) paint(id, attributes);
  }

  // A tap that was kept unseen would be repeated, and draw twice. So it is declined, in words.
  function decline(event) {
    const isInput = event.type === "click"
      ? event.target.closest("[data-move], [data-action]")
      : event.key?.length === 1 && !event.ctrlKey && !event.metaKey;
    if (!isInput || "ready" in root.dataset || "failed" in root.dataset) return;
    const words = "One moment: the game is starting, so that was not played.";
    paint("message-text", { text: words });
    paint("message", { "data-empty": null });
    paint("announcer", { text: words });
  }

  for (const step of [claim, addFonts, showSavedTable]) {
    try {
      step();
    } catch {
      // Python deals with a save that is missing or unreadable, and the system's fonts will do.
    }
  }
  root.dataset.painted = "";
  document.addEventListener("click", decline);
  document.addEventListener("keydown", decline);
})();

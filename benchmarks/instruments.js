// What the benchmarks add to every page, before it loads.

window.readyAt = new Promise((resolve) => {
  new MutationObserver(() => resolve(performance.now()))
    .observe(document, { subtree: true, attributeFilter: ["data-ready"] });
});

window.shifted = 0;
new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (shifted += value)))
  .observe({ type: "layout-shift", buffered: true });

// A message posted from a frame's callback arrives once that frame has been drawn.
{
  const { port1, port2 } = new MessageChannel();
  const waiting = [];
  port1.onmessage = () => waiting.shift()(performance.now());
  window.drawn = () => new Promise((resolve) => requestAnimationFrame(() => {
    waiting.push(resolve);
    port2.postMessage(0);
  }));
}

window.tap = (selector) => document.querySelector(selector).click();

window.play = (moves) => [...moves].forEach((move) => tap(`[data-move="${move}"]`));

window.go = (hash) => new Promise((resolve) => {
  addEventListener("hashchange", () => {
    if (document.getElementById("confirm").open) tap("#confirm-yes");
    resolve();
  }, { once: true });
  location.hash = hash;
});

window.python = async () => {
  const plan = JSON.parse(document.getElementById("start-up-plan").textContent);
  const { whenDefined } = await import(new URL(plan.pyscript, location));
  return (await whenDefined("py")).interpreter;
};

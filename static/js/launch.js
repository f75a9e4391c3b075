// Requests the scripts that start Python: at once if they must be downloaded, and otherwise after
// the saved table is painted, since they would compete with it for the processor.
(function () {
  "use strict";

  var isLaunched = false;

  function launch() {
    if (isLaunched) return;
    isLaunched = true;
    Array.from(document.getElementById("runtime").content.children).forEach(function (model) {
      var element = document.createElement(model.tagName);
      element.async = model.hasAttribute("async"); // the others run in order
      model.getAttributeNames().forEach(function (name) {
        element.setAttribute(name, model.getAttribute(name));
      });
      document.head.append(element);
    });
  }

  function isStored() {
    try {
      return Boolean(navigator.serviceWorker.controller);
    } catch (error) {
      return false; // plain HTTP, or site data is blocked
    }
  }

  if (!startUp.possible) return;
  if (!isStored() || document.hidden) return launch();
  addEventListener("DOMContentLoaded", function () {
    new PerformanceObserver(function (list) {
      if (list.getEntriesByName("first-contentful-paint").length) launch();
    }).observe({ type: "paint", buffered: true });
    setTimeout(launch, 200); // a tab that has just been hidden gets no frame
  });
})();

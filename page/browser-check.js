// Tells a browser that cannot run Oddsbox what is needed. Every browser must read this, so it keeps to ES5.

(function () {
  var TOO_OLD =
    "This browser is too old for Oddsbox. It needs Safari 16.4, Chrome 111 or Firefox 121, or a later one. " +
    "On an iPhone or iPad, update to iOS 16.4 or later.";
  var NO_WEBASSEMBLY =
    "Oddsbox needs WebAssembly, which is turned off in this browser. " +
    "In Lockdown Mode or a similar security setting, make an exception for this site, and reload.";

  function findProblem() {
    // These came last, of all that the page cannot do without.
    if (!("toSorted" in Array.prototype && "DecompressionStream" in window)) return TOO_OLD;
    var needsWebAssembly = document.querySelector("meta[name=needs][content=webassembly]") !== null;
    return needsWebAssembly && typeof WebAssembly !== "object" ? NO_WEBASSEMBLY : "";
  }

  var problem = findProblem();
  var line = document.querySelector("main p");
  if (problem && line) {
    line.id = "unsupported";
    line.className = "warning";
    line.setAttribute("role", "alert");
    line.textContent = problem;
  }
})();

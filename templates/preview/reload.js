// Added to each page by `wardenpress serve`, and never written to the output.

(() => {
  const build = document.currentScript?.dataset.build;
  const panel = document.createElement("details");
  panel.setAttribute("role", "alert");
  panel.style.cssText = `position: fixed; z-index: 1000; inset: 0 0 auto; max-height: 70vh;
    overflow: auto; margin: 0; padding: 0.6rem 1rem; border-bottom: 4px solid; border-radius: 0;
    background: #201a18; color: #fff; font: 14px/1.5 ui-monospace, Consolas, monospace`;

  /** @param {{build: string, problems: string[], failed: boolean}} state */
  function show(state) {
    if (state.build !== build) return location.reload();
    if (!state.problems.length) return panel.remove();
    const summary = document.createElement("summary");
    const text = document.createElement("div");
    summary.textContent = state.failed
      ? "This edit cannot be built. The page below is the last one that could."
      : `Warnings: ${state.problems.length}`;
    text.textContent = state.problems.join("\n\n");
    text.style.cssText = "white-space: pre-wrap; padding: 1rem 0";
    panel.style.borderColor = state.failed ? "#ff7b6b" : "#f0c050";
    panel.style.position = state.failed ? "fixed" : "static";
    panel.open = state.failed;
    panel.replaceChildren(summary, text);
    document.body.prepend(panel);
  }

  /** @type {EventSource | undefined} */
  let events;
  // A browser allows six connections to a host, so hidden tabs give theirs up.
  function listen() {
    events?.close();
    if (document.hidden) return;
    events = new EventSource("/__preview");
    events.onmessage = (event) => show(JSON.parse(event.data));
  }
  document.addEventListener("visibilitychange", listen);
  listen();
})();

// Added to each page by `wardenpress serve`, and never written to the output.
// It reloads the page after a build, keeps the build's problems in view, and offers previews of PDFs.

(() => {
  const FOLDED = "wardenpress-preview-folded";
  let build = document.currentScript?.dataset.build;
  const holder = document.createElement("div");
  // In a shadow tree, so that no theme's styles can hide it.
  const shadow = holder.attachShadow({ mode: "open" });
  shadow.innerHTML = `<style>
    details { position: fixed; z-index: 2147483647; inset: auto auto 0 0; box-sizing: border-box;
      max-height: 50vh; overflow: auto; border-top: 4px solid #f0c050; background: #201a18;
      color: #fff; font: 14px/1.5 ui-monospace, Consolas, monospace }
    details[open] { right: 0; box-shadow: 0 0 1rem #0008 }
    details.failed { border-color: #ff7b6b }
    summary { position: sticky; top: 0; padding: 0.5rem 1rem; background: #201a18;
      font-weight: bold; cursor: pointer }
    p { margin: 0 1rem 1rem; white-space: pre-wrap; overflow-wrap: anywhere }
    @media print { details { display: none } }
  </style>`;

  /** @param {{build: string, problems: string[], failed: boolean, news: string}} state */
  function show(state) {
    if (state.build !== build) {
      build = state.build;
      // The pages of a PDF are swapped in place instead.
      const built = new Event("preview-built", { cancelable: true });
      if (document.dispatchEvent(built)) return location.reload();
    }
    shadow.querySelector("details")?.remove();
    if (!state.problems.length) return;
    const panel = document.createElement("details");
    panel.setAttribute("role", "alert");
    panel.classList.toggle("failed", state.failed);
    const summary = panel.appendChild(document.createElement("summary"));
    summary.textContent = state.failed
      ? "This edit cannot be built. The page shown is the last one that could."
      : `Warnings: ${state.problems.length}`;
    for (const text of state.problems)
      panel.appendChild(document.createElement("p")).textContent = text;
    // Once folded it stays so, from page to page, until there is a new problem.
    panel.open = sessionStorage.getItem(FOLDED) !== state.news;
    summary.onclick = () => sessionStorage.setItem(FOLDED, panel.open ? state.news : "");
    shadow.append(panel);
    document.body.append(holder);
  }

  for (const links of document.querySelectorAll(".printables li")) {
    const pdf = links.querySelector("a");
    if (!pdf) continue;
    const preview = links.appendChild(document.createElement("a"));
    preview.href = `/__preview${pdf.pathname}`;
    preview.textContent = "Preview";
  }

  /** @type {EventSource | undefined} */
  let events;
  let shown = "";
  // A browser allows six connections to a host, so hidden tabs give theirs up.
  function listen() {
    events?.close();
    if (document.hidden) return;
    events = new EventSource("/__preview");
    events.onmessage = ({ data }) => {
      if (data !== shown) show(JSON.parse((shown = data)));
    };
  }
  document.addEventListener("visibilitychange", listen);
  listen();
})();

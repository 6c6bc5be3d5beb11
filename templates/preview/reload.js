// Added to each page by `wardenpress serve`, and never written to the output.
// It reloads the page after a build, keeps the build's problems in view, offers previews of PDFs,
// and switches between the editions.

(() => {
  const FOLDED = "wardenpress-preview-folded";
  let build = document.currentScript?.dataset.build;
  const holder = document.createElement("div");
  // In a shadow tree, so that no theme's styles can hide it.
  const shadow = holder.attachShadow({ mode: "open" });
  shadow.innerHTML = `<style>
    details { position: fixed; z-index: 2147483646; inset: auto auto 0 0; box-sizing: border-box;
      max-height: 50vh; overflow: auto; border-top: 4px solid #f0c050; background: #201a18;
      color: #fff; font: 14px/1.5 ui-monospace, Consolas, monospace }
    details[open] { right: 0; box-shadow: 0 0 1rem #0008 }
    details.failed { border-color: #ff7b6b }
    summary { position: sticky; top: 0; padding: 0.5rem 1rem; background: #201a18;
      font-weight: bold; cursor: pointer }
    p { margin: 0 1rem 1rem; white-space: pre-wrap; overflow-wrap: anywhere }
    div { position: fixed; z-index: 2147483647; inset: auto auto 0.75rem 0.75rem; display: flex;
      padding: 3px; border-radius: 2rem; background: #201a18; box-shadow: 0 2px 8px #0006 }
    details ~ div, div:has(~ details) { bottom: 3.25rem }
    details[open] ~ div, div:has(~ details[open]) { inset: auto 0.75rem 0.75rem auto }
    details[open] { padding-bottom: 2.5rem }
    button { padding: 0.45rem 0.9rem; border: 0; border-radius: 2rem; background: none; color: #fff;
      font: 600 13px/1.2 system-ui, sans-serif; cursor: pointer }
    button[aria-pressed=true] { background: #fff; color: #201a18 }
    /* On a phone, the latest roll fills the foot of the window. */
    @media (max-width: 40rem) {
      div[role][aria-label] { inset: 3.75rem 0.5rem auto auto }
      button { padding: 0.3rem 0.6rem; font-size: 11px }
    }
    @media print { details, div { display: none } }
  </style>`;

  /** @param {string} shown The edition being served, or nothing if there are no secrets. */
  function showSwitch(shown) {
    shadow.querySelector("div")?.remove();
    if (!shown) return;
    const group = shadow.appendChild(document.createElement("div"));
    group.setAttribute("role", "group");
    group.setAttribute("aria-label", "Edition");
    for (const [edition, name] of [
      ["warden", "Warden’s edition"],
      ["players", "Players’ edition"],
    ]) {
      const button = group.appendChild(document.createElement("button"));
      button.textContent = name;
      button.setAttribute("aria-pressed", String(edition === shown));
      button.onclick = () => fetch(`/__preview/edition/${edition}`, { method: "POST" });
    }
    document.body.append(holder);
  }

  /**
   * @param {{build: string, problems: string[], failed: boolean, news: string, edition: string,
   *   moved?: Record<string, string>}} state
   */
  function show(state) {
    showSwitch(state.edition);
    if (state.build !== build) {
      build = state.build;
      const moved = state.moved?.[decodeURIComponent(location.pathname).slice(1)];
      if (moved) return location.replace(`/${moved.split("/").map(encodeURIComponent).join("/")}`);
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

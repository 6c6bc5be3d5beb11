// Sets the page going, once the scripts that hold its tables have run.

import { storedLog, storedSession, storedSteps } from "../backup/things/rolls.js";
import { findAll } from "../core/dom.js";
import { loadBundle } from "../core/lazy-bundle.js";
import { startLogButton, toggleLog } from "./log-button.js";
import { addPins } from "./pins.js";
import { play } from "./play.js";
import { addPrintLinks } from "./print-links.js";
import { makeRollers } from "./rollers/buttons.js";
import { TABLE_CONTROLS } from "./rollers/controls.js";
import { emptyTray, tray } from "./rollers/tray.js";
import { watchSearchArrivals } from "./search-arrival.js";
import { startSearch } from "./searchbox.js";
import { rollRepeated, sessionChanged } from "./session/events.js";
import { setSeed, withBundle } from "./session/session.js";
import { loadSession } from "./session/stored-session.js";

rollRepeated.listen(play);
sessionChanged.listen(() => {
  for (const controls of TABLE_CONTROLS) controls.refresh();
});

addEventListener("DOMContentLoaded", () => {
  document.body.append(tray);
  makeRollers();
  addPins();
  addPrintLinks();
  loadSession();
  for (const stored of [storedSession, storedLog, storedSteps]) stored.watch(loadSession);
  if (location.protocol === "file:" && navigator.userAgent.includes("Firefox/"))
    withBundle("carried-picks", (bundle) => bundle.carryPicks());
  const seed = new URLSearchParams(location.search).get("seed");
  // A reload or Back goes on where the rolls had got to.
  const [visit] = performance.getEntriesByType("navigation");
  const isReturn = /reload|back_forward/.test(visit?.toJSON().type) && storedSession.read();
  if (seed !== null && !isReturn) setSeed(seed);

  const [searchField] = findAll("form.search").map(startSearch);
  watchSearchArrivals();
  findAll(".log-button").forEach(startLogButton);
  addEventListener("keydown", (event) => {
    const { key, target, ctrlKey, metaKey, defaultPrevented } = event;
    const isTyping = target instanceof Element && target.matches("input, textarea");
    if (key === "/" && searchField && !(isTyping || ctrlKey || metaKey)) {
      event.preventDefault();
      searchField.focus();
      searchField.select();
    } else if (key === "Escape" && !defaultPrevented) {
      if (document.querySelector(".log:not([hidden])")) toggleLog(false);
      else emptyTray();
    }
  });

  // What scrolls sideways must be reachable by keyboard.
  const widths = new ResizeObserver((changes) => {
    const boxes = changes
      .map(({ target }) => target)
      .filter((box) => box.scrollWidth > box.clientWidth);
    for (const box of boxes) box.setAttribute("tabindex", "0");
  });
  for (const box of findAll(".rows, pre")) widths.observe(box);
  for (const menu of findAll(".menu")) {
    menu.scrollTop = (findAll("[aria-current]", menu)[0]?.offsetTop ?? 0) - innerHeight * 0.7;
  }
});

addEventListener("load", async () => {
  if (location.protocol === "file:") return;
  // Without a signal this may not load, and the worker of an earlier visit needs no starting.
  const bundle = await loadBundle("offline").catch(() => undefined);
  bundle?.startOffline();
});

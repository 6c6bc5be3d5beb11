// Sets the page going, once the scripts that hold its tables have run.

import { findAll } from "../core/dom.js";
import { makeRollers } from "./buttons.js";
import { logPanel, toggleLog } from "./log.js";
import { startOffline } from "./offline.js";
import { watchSearchArrivals } from "./search-arrival.js";
import { SearchBox } from "./searchbox.js";
import { loadSession, setSeed, storedLog, storedSession } from "./session.js";
import { emptyTray, tray } from "./tray.js";

addEventListener("DOMContentLoaded", () => {
  document.body.append(logPanel, tray);
  makeRollers();
  loadSession();
  storedSession.watch(loadSession);
  storedLog.watch(loadSession);
  const seed = new URLSearchParams(location.search).get("seed");
  if (seed !== null) setSeed(seed);

  const [searchBox] = findAll("form.search").map((form) => new SearchBox(form));
  watchSearchArrivals();
  findAll(".log-button")[0]?.addEventListener("click", () => toggleLog());
  addEventListener("keydown", (event) => {
    const { key, target, ctrlKey, metaKey, defaultPrevented } = event;
    const isTyping = target instanceof Element && target.matches("input, textarea");
    if (key === "/" && searchBox && !(isTyping || ctrlKey || metaKey)) {
      event.preventDefault();
      searchBox.input.focus();
      searchBox.input.select();
    } else if (key === "Escape" && !defaultPrevented) {
      if (logPanel.hidden) emptyTray();
      else toggleLog(false);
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

addEventListener("load", startOffline);

// The tick box for the players' view, on a journey's page and on a map's.

import { storedPlayersView } from "../backup/things/campaigns.js";
import { emptyTray } from "../site/rollers/tray.js";
import { playersView } from "./campaign/players-view.js";

/**
 * Connects the page's switch, and calls back now and whenever the view may have changed.
 * @param {() => void} draw
 */
export function followPlayersView(draw) {
  const box = /** @type {HTMLInputElement} */ (document.getElementById("players-view"));
  const follow = () => {
    showPlayersView();
    draw();
  };
  box.onchange = () => {
    playersView.set(box.checked);
    follow();
  };
  storedPlayersView.watch(follow);
  follow();
}

/** Search, the roll log and the last roll are the Warden's, so they are put away with the rest. */
export function showPlayersView() {
  const { isOn } = playersView;
  const { classList } = document.documentElement;
  /** @type {HTMLInputElement} */ (document.getElementById("players-view")).checked = isOn;
  if (isOn && !classList.contains("players-view")) emptyTray();
  classList.toggle("players-view", isOn);
}

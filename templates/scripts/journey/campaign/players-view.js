// The one switch for the players' view. It holds in every window of the site, until it is turned off.

import { storedPlayersView } from "../../backup/things/campaigns.js";

/** @type {boolean | undefined} What was chosen, if storage refused it. */
let unsaved;

export const playersView = {
  /** An address with `?players=yes` shows it in that window alone, for a second screen. */
  get isOn() {
    const isPinned = new URLSearchParams(location.search).has("players");
    return isPinned || (unsaved ?? storedPlayersView.read() ?? false);
  },

  /** @param {boolean} isOn */
  set(isOn) {
    unsaved = storedPlayersView.write(isOn) ? undefined : isOn;
    const address = new URL(location.href);
    address.searchParams.delete("players");
    if (!isOn) history.replaceState(history.state, "", address);
  },
};

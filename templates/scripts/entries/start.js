// A page loads this if it shows or links to an entry, and so does a table that can roll one.

import { findAll } from "../core/dom.js";
import { resultShown, sessionChanged } from "../site/session/events.js";
import { session } from "../site/session/stored-session.js";
import { watchEncounters } from "./encounters.js";
import { refreshLogCounters } from "./in-log.js";
import { watchEntryLinks } from "./in-place.js";
import { dropUndoneEncounter, showEncounters, showEntriesOf } from "./in-tray.js";

watchEntryLinks();
showEncounters();
resultShown.listen(showEntriesOf);
sessionChanged.listen(dropUndoneEncounter);
watchEncounters(() => {
  showEncounters();
  refreshLogCounters();
});

// The roll that asked for this bundle may be in the tray already.
const latest = session.log.at(-1);
if (latest && findAll(".tray .text").length) showEntriesOf(latest);

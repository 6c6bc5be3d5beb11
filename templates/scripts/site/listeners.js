// What the page does on each of the events in events.js.

import { TABLE_CONTROLS } from "./controls.js";
import { rollRepeated, rowVisited, sessionChanged } from "./events.js";
import { showLog, toggleLog } from "./log.js";
import { play } from "./play.js";

sessionChanged.listen(() => {
  for (const controls of TABLE_CONTROLS) controls.refresh();
  showLog();
});

rollRepeated.listen(play);

// On a phone the log would cover the row.
rowVisited.listen(() => toggleLog(false));

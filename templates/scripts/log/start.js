// Puts the log on the page. This bundle is loaded when the log is first wanted.

import { rowVisited, sessionChanged } from "../site/session/events.js";
import { tray } from "../site/rollers/tray.js";
import { logPanel, showLog, toggleLog } from "./log.js";

tray.before(logPanel);
sessionChanged.listen(showLog);

// On a phone the log would cover the row.
rowVisited.listen(() => toggleLog(false));

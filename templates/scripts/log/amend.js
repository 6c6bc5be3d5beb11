// The log's buttons: each makes a correction, and says what it did.

import { resultText, rollsIn } from "../core/roll/result.js";
import { say } from "../core/strings.js";
import { lightRows } from "../site/rollers/rows.js";
import { inTurn } from "../site/session/session.js";
import { session } from "../site/session/stored-session.js";
import { announce, showResult } from "../site/rollers/tray.js";
import { emptyLog, rerollPart, undoChange } from "./corrections.js";

/** @import { RollResult } from "../core/roll/result.js" */
/** @import { Entry } from "../site/session/state.js" */

/**
 * @param {Entry} entry In the log.
 * @param {RollResult} part The entry itself, or a roll within it.
 */
export function reroll(entry, part) {
  inTurn(async () => {
    if (!(session.log.includes(entry) && rollsIn(entry).includes(part))) return;
    await rerollPart(session, entry, part);
    showResult(entry, entry.asked);
  });
}

export function undoRoll() {
  inTurn(() => {
    const last = session.log.at(-1);
    const kind = undoChange(session);
    lightRows([]);
    if (kind === "roll") announce(say("log.undone", { text: last && resultText(last) }));
    else announce(say(kind ? `log.undone_${kind}` : "log.nothing_to_undo"));
  });
}

export function clearRolls() {
  inTurn(async () => {
    await emptyLog(session);
    lightRows([]);
    announce(say("log.cleared"));
  });
}

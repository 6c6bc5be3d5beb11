// Short forms under the latest result, and the counters that stay in the tray while play goes on.

import { entriesInResult } from "../common/entries-in-result.js";
import { freshId } from "../common/ids.js";
import { element, findAll } from "../core/dom.js";
import { TABLES } from "../core/loaded-tables.js";
import { resultText } from "../core/roll/result.js";
import { say } from "../core/strings.js";
import { emptyTray, fillTray, tray } from "../site/rollers/tray.js";
import { session } from "../site/session/stored-session.js";
import { CountersView } from "./counters.js";
import { keepEncounter, keepEncounters, keptEncounters, newEncounter } from "./encounters.js";
import { shortFormView } from "./short-form.js";

/** @import { Encounter } from "../backup/things/encounters.js" */
/** @import { RollResult } from "../core/roll/result.js" */

const holder = element("div", { class: "encounters" });

/** @param {Encounter} encounter */
function isUntouched({ inTray, earlier }) {
  return inTray && !earlier.length;
}

/**
 * A new encounter takes the place of one in which nothing has happened, and of no other.
 * @param {RollResult} result
 */
export function showEntriesOf(result) {
  const met = entriesInResult(result, TABLES);
  if (!met.length) return;
  const name = resultText(result);
  const id = session.seed ? `${session.seed} ${session.log.length} ${name}` : freshId();
  const encounter = newEncounter({ id, name, inTray: true }, met);
  const [status] = findAll(".result", tray);
  const forms = met.filter(({ entry }) => entry.line).map(({ entry }) => shortFormView(entry));
  status.append(element("div", { class: "short-forms" }, ...forms));
  if (!encounter.groups.length) return;
  status.lastElementChild?.classList.add("has-counters");
  keepEncounters([...keptEncounters().filter((e) => !isUntouched(e) && e.id !== id), encounter]);
  showEncounters();
}

/** When a roll is undone or the log is cleared, an encounter that was never begun goes with it. */
export function dropUndoneEncounter() {
  const waiting = keptEncounters().find(isUntouched);
  // Another tab may hear of an encounter before it hears of its roll.
  if (!document.hasFocus()) return;
  if (!waiting || session.log.some((each) => resultText(each) === waiting.name)) return;
  keepEncounters(keptEncounters().filter((each) => each !== waiting));
  showEncounters();
}

export function showEncounters() {
  const open = keptEncounters().filter(({ inTray }) => inTray);
  holder.replaceChildren(...open.map(encounterView).reverse());
  if (open.length) tray.append(holder);
  else holder.remove();
}

/** @param {Encounter} encounter */
function encounterView(encounter) {
  const named = {
    "aria-label": say("entry.end_named", encounter),
    onclick: () => end(view.encounter),
  };
  const view = new CountersView(
    encounter,
    element("button", { class: "quiet", ...named }, say("entry.end")),
  );
  const details = element(
    "details",
    { open: "" },
    element("summary", {}, encounter.name),
    view.element,
  );
  const about = { class: "encounter", role: "group", "aria-label": say("entry.encounter") };
  return element("div", about, details, view.tools);
}

/** @param {Encounter} encounter */
function end(encounter) {
  keepEncounters(keptEncounters().filter(({ id }) => id !== encounter.id));
  showEncounters();
  if (!encounter.earlier.length) return emptyTray();
  const onclick = () => {
    keepEncounter(encounter);
    emptyTray();
    showEncounters();
  };
  const undo = element("button", { onclick }, say("entry.undo"));
  fillTray([element("p", {}, say("entry.ended", encounter))], undo);
  undo.focus();
}

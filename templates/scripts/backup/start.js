// The Backup page: saving, restoring, and bringing things over from another address.

import { downloadFile } from "../common/hand-over.js";
import { Refusal } from "../core/dice.js";
import { element, findAll } from "../core/dom.js";
import { say } from "../core/strings.js";
import { loadSession } from "../site/session/stored-session.js";
import { formerAddresses, holdings, listIn, OWN_ADDRESS } from "./addresses.js";
import { backupText, readBackup } from "./file.js";
import { restore } from "./restore.js";

/** @import { Holding } from "./addresses.js" */
/** @import { Counts } from "./restore.js" */

/** @param {string} name */
function backupPart(name) {
  return findAll(`#backup-${name}`)[0];
}

/** @returns {Holding} */
function ownHolding() {
  return holdings().get(OWN_ADDRESS) ?? new Map();
}

/** @param {Counts} counts */
function countsText(counts) {
  return Object.entries(counts)
    .filter(([, count]) => count)
    .map(([kind, count]) => say(`backup.${kind}${count === 1 ? "_one" : ""}`, { count }))
    .join(", ");
}

/** @param {Holding} holding */
function holdingText(holding) {
  const journeys = [...holding.keys()].filter((name) => /^journeys:(?!.*:damaged$)/.test(name));
  return countsText({
    screens: listIn(holding, "screens").length,
    tables: listIn(holding, "house-tables").length,
    journeys: journeys.flatMap((name) => listIn(holding, name)).length,
    rolls: listIn(holding, "log").length,
  });
}

function drawBackup() {
  const things = holdingText(ownHolding());
  backupPart("held").textContent = say(things ? "backup.held" : "backup.nothing_held", { things });
  const place = backupPart("moved");
  const offers = formerAddresses(JSON.parse(place.dataset.journeys ?? "")).map(
    ([address, held]) => {
      const text = say("backup.moved_holds", { address, things: holdingText(held) });
      const onclick = () => addFrom(async () => held);
      return element("p", {}, `${text} `, element("button", { onclick }, say("backup.bring")));
    },
  );
  const about = [
    element("h2", {}, say("backup.moved")),
    element("p", {}, say("backup.moved_about")),
  ];
  place.replaceChildren(...(offers.length ? about : []), ...offers);
}

/** @param {() => Promise<Holding>} read */
async function addFrom(read) {
  const status = backupPart("status");
  status.textContent = "";
  try {
    const { added, rollsLeftOut: count } = restore(await read());
    const things = countsText(added);
    const told = things
      ? say("backup.added", { things })
      : count
        ? ""
        : say("backup.nothing_added");
    status.textContent = `${told} ${count ? say("backup.log_full", { count }) : ""}`.trim();
    loadSession();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    status.textContent = error.message;
  }
  drawBackup();
  backupPart("restore").focus();
}

function saveBackup() {
  const day = new Date().toISOString().slice(0, 10);
  downloadFile(`wardenpress-backup-${day}.json`, backupText(ownHolding()));
}

const CHOOSER = /** @type {HTMLInputElement} */ (backupPart("file"));
CHOOSER.onchange = async () => {
  const [file] = CHOOSER.files ?? [];
  if (file) await addFrom(() => readBackup(file));
  CHOOSER.value = "";
};
backupPart("save").onclick = saveBackup;
backupPart("restore").onclick = () => CHOOSER.click();
for (const type of ["storage", "pageshow"]) addEventListener(type, drawBackup);
drawBackup();

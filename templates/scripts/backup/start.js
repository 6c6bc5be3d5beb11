// The Backup page: saving, restoring, and bringing things over from another address.

import { Refusal } from "../core/dice.js";
import { element, findAll } from "../core/dom.js";
import { say } from "../core/strings.js";
import { loadSession } from "../site/session/stored-session.js";
import { formerAddresses, ownHolding } from "./addresses.js";
import { hasWorkInNoBackup, noteBackedUp, saveBackup } from "./backed-up.js";
import { countsText, hasUndeclared, holdingText } from "./contents.js";
import { readBackup } from "./file.js";
import { askButton, isKept } from "./keeping.js";
import { restore } from "./restore.js";

/** @import { Holding } from "./addresses.js" */

/** @param {string} name */
function backupPart(name) {
  return findAll(`#backup-${name}`)[0];
}

function drawBackup() {
  const things = holdingText(ownHolding());
  const held = say(things ? "backup.held" : "backup.nothing_held", { things });
  backupPart("held").textContent = hasWorkInNoBackup() ? `${held} ${say("backup.due")}` : held;
  const place = backupPart("moved");
  const offers = formerAddresses(JSON.parse(place.dataset.journeys ?? "")).map(
    ([address, held]) => {
      const text = say("backup.moved_holds", { address, things: holdingText(held) });
      const onclick = () => report(async () => addFrom(held));
      return element("p", {}, `${text} `, element("button", { onclick }, say("backup.bring")));
    },
  );
  const about = [
    element("h2", {}, say("backup.moved")),
    element("p", {}, say("backup.moved_about")),
  ];
  place.replaceChildren(...(offers.length ? about : []), ...offers);
}

/**
 * Gives what to tell the Warden.
 * @param {Holding} holding
 */
function addFrom(holding) {
  const { added, remarks } = restore(holding);
  loadSession();
  const things = countsText(added);
  if (things) remarks.unshift(say("backup.added", { things }));
  if (hasUndeclared(holding)) remarks.push(say("backup.undeclared"));
  return remarks.join(" ") || say("backup.nothing_added");
}

/** @param {() => Promise<string>} add */
async function report(add) {
  const status = backupPart("status");
  status.textContent = "";
  try {
    status.textContent = await add();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    status.textContent = error.message;
  }
  drawBackup();
  backupPart("restore").focus();
}

/** @param {File} file */
async function addFromFile(file) {
  const holding = await readBackup(file);
  const told = addFrom(holding);
  noteBackedUp(holding);
  return told;
}

function startBackupPage() {
  const chooser = /** @type {HTMLInputElement} */ (backupPart("file"));
  chooser.onchange = async () => {
    const [file] = chooser.files ?? [];
    if (file) await report(() => addFromFile(file));
    chooser.value = "";
  };
  backupPart("save").onclick = () => {
    saveBackup();
    drawBackup();
  };
  backupPart("restore").onclick = () => chooser.click();
  for (const type of ["storage", "pageshow"]) addEventListener(type, drawBackup);
  drawBackup();

  const line = element("p");
  backupPart("held").after(line);
  const showKept = () => line.replaceChildren(say("backup.kept"));
  isKept().then((kept) =>
    kept ? showKept() : line.append(say("backup.not_kept"), " ", askButton(showKept) || ""),
  );
}

// Other pages load this bundle for its reminder.
if (backupPart("file")) startBackupPage();

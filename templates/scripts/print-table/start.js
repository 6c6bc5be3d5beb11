// Any table or generator as a list or as cards: #table=ID&home=PAGE&as=cards&rolls=9&seed=42

import { Refusal } from "../core/dice.js";
import { findAll } from "../core/dom.js";
import { loadAhead, TABLES } from "../core/loaded-tables.js";
import { say } from "../core/strings.js";
import { lookOf, PaperView } from "../my-screen/layout/paper.js";
import { Pages } from "../browser-print/pages.js";
import { chosenPaper, pageData, PrintPage, printPart } from "../browser-print/print-page.js";
import { newSeed } from "../browser-print/settings.js";
import { addCards, cardFaces } from "./cards.js";
import { rolledEntries, rowEntries } from "./entries.js";
import { addList } from "./list.js";
import { readRoll } from "./reading.js";

/** @import { Settings } from "../browser-print/settings.js" */
/** @import { Samples } from "./samples.js" */

/** @type {Samples} */
const SAMPLES = pageData();
const VIEW = new PaperView(printPart("paper"), "results", SAMPLES.styles);

/** @param {Settings} settings */
async function loadTable({ address }) {
  const [id, home] = [address.get("table") ?? "", address.get("home") ?? ""];
  if (!home.split("/").includes("..")) await loadAhead([{ table: id, home }], Infinity);
  const table = TABLES.get(id);
  if (!table) throw new Refusal(say("printing.no_table"));
  return table;
}

/** @param {Settings} settings */
async function drawTable(settings) {
  const table = await loadTable(settings);
  findAll("main h1")[0].textContent = say("site.cards", table);
  if (!settings.address.get("seed")) settings.write("seed", newSeed());
  const forms = ["list", "cards", ...(table.fields ? [] : ["rows"])];
  const form = settings.pick(
    "as",
    say("printing.as"),
    forms.map((each) => [each, say(`printing.${each}`)]),
  );
  const paper = chosenPaper(settings);
  const sizes = Object.keys(SAMPLES.sizes).map((each) => [each, say(`printing.size_${each}`)]);
  const sheet = SAMPLES.sizes[settings.pick("size", say("printing.size"), sizes)][paper.name];
  const usual = (form === "cards" && sheet?.holds) || SAMPLES.usualRolls;
  const count = settings.count("rolls", say("printing.rolls"), usual, SAMPLES.most);
  const seed = settings.text("seed", say("printing.seed"));
  const { column, how, ...rolled } = readRoll(settings, table, form === "rows");
  settings.show(["size"], form !== "list");
  settings.show(["rolls", "seed"], form !== "rows");

  // A filtered collection names the rows that it shows.
  const only = settings.address.get("only")?.split(".").map(Number) ?? [...table.rows.keys()];
  if (form === "rows" && only.length > SAMPLES.most) {
    throw new Refusal(say("printing.too_many", { most: SAMPLES.most, count: only.length }));
  }
  const rows = form === "rows" ? rowEntries(table, column, rolled.picks[table.id].variant) : [];
  const entries =
    form === "rows"
      ? only.flatMap((row) => rows[row] ?? [])
      : rolledEntries(TABLES, table, rolled, seed, count);
  if (form !== "rows" && entries.length < count) {
    settings.faults.push(say("printing.ran_out", { count: entries.length }));
  }

  const [look, kind] = [lookOf(table.id), form === "list" ? "results" : "cards"];
  const size = form === "list" ? paper : sheet;
  if (!size) throw new Refusal(say("printing.no_fit"));
  VIEW.setLook(look, kind);
  VIEW.setPage(paper, size.width, size.height);
  VIEW.body.replaceChildren();
  if (form === "list") {
    const about = [say("cards.seed", { seed }), ...how].join(" · ");
    addList(new Pages(VIEW.body, size, look.credit), SAMPLES.list, table.title, about, entries);
  } else addCards(VIEW.body, sheet, cardFaces(SAMPLES.face, table, entries, how), look.credit);
  return VIEW.body;
}

new PrintPage(VIEW, drawTable).addButton(say("printing.new_seed"), "seed", newSeed);

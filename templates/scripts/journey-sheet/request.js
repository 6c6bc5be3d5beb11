// Which sheet the address asks for: #seed=42&season=winter&terrain=hills&days=10&paper=a4
// `plan` holds a planner's address, and `journey` the id of a stored campaign.

import { chosenPaper } from "../browser-print/print-page.js";
import { newSeed } from "../browser-print/settings.js";
import { say } from "../core/strings.js";
import { findName, foldCase, isSameName } from "../core/table.js";
import { knownLog } from "../journey/campaign/known-log.js";
import { playersView } from "../journey/campaign/players-view.js";
import { choicesIn, named } from "../journey/engine/rules.js";
import { fitState, startState, valueIn } from "../journey/engine/state.js";
import { legHere } from "../journey/route/legs.js";
import { readPlan } from "../journey/route/plan.js";
import { CampaignStore } from "../journey/storage/store.js";

/** @import { Settings } from "../browser-print/settings.js" */
/** @import { KnownEntry } from "../journey/campaign/known-log.js" */
/** @import { Rules } from "../journey/engine/rules.js" */
/** @import { State } from "../journey/engine/state.js" */
/** @import { SheetData } from "./parts.js" */
/** @import { LaterChoice } from "./rolls.js" */

/** @typedef {{name: string, state: State, hidden: boolean, log: KnownEntry[]}} OpenJourney */
/** @typedef {ReturnType<typeof readRequest>} SheetRequest */

/**
 * @param {Settings} settings
 * @param {SheetData} data
 * @param {Rules} rules
 */
export function readRequest(settings, data, rules) {
  if (settings.address.has("preroll")) {
    if (!settings.address.get("seed")) settings.write("seed", newSeed());
    settings.write("preroll", null);
  }
  const { journey, state, names: known } = readJourney(settings, rules);
  const seed = settings.text("seed", say("printing.seed"));

  const usual = state ? choicesFor(state, data, rules, !!journey?.hidden) : {};
  const seasonName = foldCase(data.seasonChoice);
  const seasons = data.seasons.map((each) => [each, each]);
  const season =
    seasons[0] && settings.pick("season", say("sheet.season"), seasons, usual[seasonName]);
  const tables = rules.tables.filter(({ choice }) => choice && foldCase(choice) !== seasonName);
  const choices = { ...settings.choices(tables, usual), ...(season && { [seasonName]: season }) };
  settings.show(["season", ...tables.map(({ choice = "" }) => foldCase(choice))], !!seed);

  const usualDays = seed ? data.prerolledDays : data.days;
  const days = settings.count("days", say("printing.days"), usualDays, data.mostDays);
  const typed = readParty(settings, data, known);
  settings.show(["party"], !journey);
  const extras = [
    ["no", say("printing.without")],
    ["yes", say("printing.with")],
  ];
  const hasCutOuts = settings.pick("cutouts", say("printing.cut_outs"), extras) === "yes";
  const names = journey ? known : typed;
  const later = state && !journey?.hidden ? laterChoices(state, rules, choices, usual) : [];
  return {
    journey,
    state,
    seed,
    choices,
    later,
    days,
    names,
    hasCutOuts,
    paper: chosenPaper(settings),
  };
}

/**
 * For a plan, the party is that of the last journey, as it is on setting out.
 * @param {Settings} settings
 * @param {Rules} rules
 */
function readJourney({ address, faults }, rules) {
  const [id, planned] = [address.get("journey"), address.get("plan")];
  const store = id || planned ? new CampaignStore(rules.campaigns) : undefined;
  const campaign = id ? store?.find(id) : store?.current;
  const names = campaign?.open.state.party.map(({ name }) => name) ?? [];
  if (id && campaign?.open.rules === rules.id) {
    const [state, hidden] = [
      fitState(rules, campaign.open.state),
      playersView.isOn || !!campaign.hidden,
    ];
    const log = knownLog(campaign.open.log, hidden);
    return { journey: { name: state.name ?? campaign.name, state, hidden, log }, state, names };
  }
  if (id) faults.push(say("printing.no_journey"));
  if (!planned) return { names };
  const read = readPlan(rules, `#${planned}`);
  faults.push(...read.faults);
  return { state: startState(rules, read.plan, [""]), names };
}

/**
 * @param {Settings} settings
 * @param {SheetData} data
 * @param {string[]} known
 * @returns {string[]} Empty where a name is to be written in.
 */
function readParty(settings, { party, mostParty }, known) {
  const usual = known.join(", ") || `${party}`;
  const text = settings.text("party", say("printing.party"), usual).trim() || `${party}`;
  if (text === known.join(", ")) return known;
  if (!/^-?\d+$/.test(text)) return text.split(/[,;]/).map((name) => name.trim());
  const count = Math.min(Math.max(Number(text), 1), mostParty);
  if (count !== Number(text)) settings.refuse(say("sheet.party"), text, count);
  return Array(count).fill("");
}

/**
 * The tables' choices, as the route answers them where the party stands. One that changes along
 * the route is left open if the sheet can then read its die for each option. A hidden route is
 * always taken to change, since the sheet must not tell whether it does.
 * @param {State} state
 * @param {SheetData} data
 * @param {Rules} rules
 * @param {boolean} hidden
 * @returns {Record<string, string>}
 */
function choicesFor(state, data, rules, hidden) {
  const own = data.rolls.map(([{ table }]) => foldCase(rules.table.get(table)?.choice ?? ""));
  const answered = rules.choices.flatMap(({ name, answers, options, section }) => {
    const value = valueIn(rules, state, name, state.party[0], legHere(rules, state));
    const varies =
      section === "route" && (hidden || state.route.some((leg) => leg[name] !== value));
    const [key, option] = [foldCase(answers), named(options, value)];
    const isOffered = (/** @type {{choice?: string, options?: string[]}} */ table) =>
      foldCase(table.choice ?? "") === key &&
      table.options?.some((each) => foldCase(each) === foldCase(option?.row ?? ""));
    const isSeason = key === foldCase(data.seasonChoice);
    if (!option || !(isSeason || rules.tables.some(isOffered))) return [];
    return varies && own.includes(key) ? [] : [[key, option.row]];
  });
  return Object.fromEntries(answered);
}

/**
 * The tables' choices on the legs ahead, where they differ. A sheet cannot know on which day the
 * party gets there, so a roll that depends on one is made for each.
 * @param {State} state
 * @param {Rules} rules
 * @param {Record<string, string>} chosen
 * @param {Record<string, string>} planned The Warden may have chosen otherwise on the sheet's page.
 * @returns {LaterChoice[]}
 */
function laterChoices({ route, leg }, rules, chosen, planned) {
  return choicesIn(rules, "route").flatMap(({ name, answers, options }) => {
    const choice = foldCase(answers);
    const rows = new Set(route.slice(leg).flatMap((each) => named(options, each[name])?.row ?? []));
    const isOffered = (/** @type {string} */ row) =>
      rules.tables.some(
        (table) =>
          foldCase(table.choice ?? "") === choice && findName(row, table.options ?? []) >= 0,
      );
    if (!planned[choice] || !isSameName(planned[choice], chosen[choice] ?? "")) return [];
    return [...rows]
      .filter((option) => isOffered(option) && !isSameName(option, planned[choice]))
      .map((option) => ({ choice, option }));
  });
}

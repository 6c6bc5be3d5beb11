// A procedure as kinds/journey/page_data.py hands it over.

import { findName } from "../../core/table.js";

/** @import { Dice } from "../../core/dice.js" */
/** @import { TableData } from "../../core/table.js" */
/** @import { JourneyMaps } from "../../journey-map/maps.js" */
/** @import { Rooms } from "../../journey-map/rooms.js" */
/** @import { Travel } from "../route/travel.js" */

/** @typedef {{name: string, test: string, values: (string | number)[], negated: boolean}} Clause */
/** @typedef {Clause[][]} Condition Holds if all of any one group does, or if there is no group. */
/** @typedef {number | Dice | "rolled" | "-rolled" | {name: string, sign: number}} Amount */
/**
 * @typedef {object} Step
 * @property {string} verb
 * @property {string} subject
 * @property {string} using
 * @property {boolean} secret
 * @property {Condition} when
 * @property {{name: string, title: string, steps: Step[]}[]} branches
 * @property {StepDetail} detail
 */
/**
 * Each verb has only those that it needs.
 * @typedef {object} StepDetail
 * @property {Amount} amount
 * @property {string} option
 * @property {string} table
 * @property {string} column
 * @property {string} variant
 * @property {string[]} brief
 * @property {number} sign With -1, the modifier is taken away.
 * @property {string} [title]
 * @property {string[]} upgrade
 * @property {Record<string, Amount[]>} ladders By option: the amount, then each step above it.
 */
/**
 * @typedef {object} ChoiceOption
 * @property {string} name
 * @property {string} title
 * @property {string} row
 * @property {number} length
 * @property {number} times
 * @property {number} speed
 * @property {number} modifier
 * @property {number} perDay
 * @property {Condition} applies
 * @property {Condition} suits
 */
/**
 * @typedef {object} Choice
 * @property {string} name
 * @property {string} title
 * @property {"route" | "setup" | "assumptions" | "action"} section
 * @property {string} answers
 * @property {string} note
 * @property {ChoiceOption[]} options
 */
/**
 * @typedef {object} Counter
 * @property {string} name
 * @property {string} title Empty for one that only the procedure sees.
 * @property {"counters" | "marks" | "traits"} section
 * @property {boolean} personal
 * @property {number} start
 * @property {number} least
 * @property {number | null} most
 * @property {"campaign" | "journey" | "leg" | "day" | "watch"} lasts
 * @property {string} full
 * @property {Condition} shown
 * @property {string[]} levels What its values are called, from the least up, if not numbers.
 * @property {Dice[]} dice For a usage die, what is thrown at each value from 1 up.
 * @property {number} downOn A usage die steps down when it shows this or less.
 * @property {boolean} isClock
 * @property {Step[]} [whenFull]
 * @property {Step[]} [whenEmpty]
 */
/** @typedef {{name: string, title: string, table: string, results: string[], scale: string[]}} Reading */
/**
 * @typedef {object} Action
 * @property {string} name
 * @property {string} title
 * @property {string} note
 * @property {Condition} needs
 * @property {Step[]} steps
 * @property {Action[]} tasks
 * @property {string[]} choices
 * @property {boolean} moves If so, the whole party does it together.
 */
/**
 * @typedef {object} ShortTurn
 * @property {string} title
 * @property {number} seconds With 0, no time passes.
 * @property {{every: number, title: string, secret: boolean}[]} checks What only some turns have.
 * @property {{title: string, night: boolean}[]} watches Those of the campaign's journey.
 */
/**
 * @typedef {object} RulesData
 * @property {string} id
 * @property {string} title
 * @property {string} campaigns The id under which its campaigns are kept. Procedures may share it.
 * @property {[title: string, url: string][]} others The procedures that share its campaigns.
 * @property {ShortTurn} [turn] Left out, the turns are a journey's Watches.
 * @property {"pointcrawl" | "hexcrawl"} kind Only route/crawls.js reads it.
 * @property {{title: string, night: boolean, usual: [action: string, when: Condition][]}[]} watches
 * @property {Choice[]} choices
 * @property {Counter[]} counters
 * @property {Reading[]} readings
 * @property {Action[]} actions
 * @property {Action[]} freeActions One character's, at any time. They take no Watch.
 * @property {Step[]} eachDay
 * @property {Step[]} eachWatch
 * @property {Step[]} dayEnd
 * @property {Step[]} settlement
 * @property {Record<string, Condition>} impassable By terrain, when it can be entered only by road.
 * @property {Record<string, Step[]>} routines
 * @property {boolean} eventOnArrival
 * @property {Condition} mayArrive
 * @property {ForecastRules} forecast
 * @property {TableData[]} tables
 * @property {Travel} [travel] Added by `journeyRules`, where there is a route.
 * @property {Rooms} [rooms] Added by start.js, for a procedure that has a map.
 * @property {JourneyMaps} [maps] Added by start.js, on a page that has maps.
 */
/**
 * @typedef {object} ForecastRules
 * @property {number} days
 * @property {[counter: string, caption: string, sign: number][]} expect With -1, its use counts.
 * @property {string} supply
 * @property {number} perDay
 * @property {[text: string, when: Condition][]} assumes Those that depend on the plan.
 * @property {number} horizon With more of a leg left than this, no step depends on how much.
 * @property {string[]} decisive The names that steps both change and depend on.
 * @property {boolean} isDaily Whether any step depends on the time of day.
 * @property {number} cycle After this many turns or days the steps repeat. With 0, they never do.
 */
/** @typedef {ReturnType<typeof indexRules>} Rules */

/** @param {RulesData} data */
export function indexRules(data) {
  return {
    ...data,
    choice: new Map(data.choices.map((each) => [each.name, each])),
    counter: new Map(data.counters.map((each) => [each.name, each])),
    reading: new Map(data.readings.map((each) => [each.name, each])),
    table: new Map(data.tables.map((each) => [each.id, each])),
    tableChoice: new Map(
      data.tables.map(({ id, choice }) => [
        id,
        data.choices.filter(({ answers }) => findName(choice, [answers]) === 0),
      ]),
    ),
    offers: new Map(offersIn({ ...data, tables: [] }).map((step) => [offerKey(step), step])),
    pacing: data.choices.filter(({ options }) => options.some(({ speed }) => speed !== 1)),
  };
}

/**
 * @param {Rules} rules
 * @param {...Choice["section"]} sections
 */
export function choicesIn(rules, ...sections) {
  return rules.choices.filter(({ section }) => sections.includes(section));
}

/**
 * @template {{name: string}} T
 * @param {T[]} list
 * @param {unknown} name
 */
export function named(list, name) {
  return list.find((each) => each.name === name);
}

/**
 * @template T
 * @param {T[]} list
 * @param {number} index Past either end, that end.
 */
export function nearest(list, index) {
  return list[Math.min(Math.max(index, 0), list.length - 1)];
}

/**
 * A state names an optional question by this, so it is dropped if the rules reword it.
 * @param {Step} step
 */
export function offerKey({ subject, branches }) {
  return [subject, ...branches.map(({ name }) => name)].join("|");
}

/**
 * @param {any} part Of the rules.
 * @returns {Step[]}
 */
function offersIn(part) {
  if (!(part instanceof Object)) return [];
  return [...(part.verb === "offer" ? [part] : []), ...Object.values(part).flatMap(offersIn)];
}

// A journey is a procedure with a route. The engine reaches the route only through this class.

import { signed } from "../../core/numbers.js";
import { say } from "../../core/strings.js";
import { expire } from "../engine/lifetimes.js";
import { choicesIn, indexRules, named } from "../engine/rules.js";
import { crawlOf } from "./crawls.js";
import {
  chooseOnRoute,
  factorsOn,
  finishLeg,
  hasArrived,
  isAtMapStart,
  isLegOver,
  legHere,
  legLength,
  lengthen,
  plannedLength,
  reshift,
  tidy,
} from "./legs.js";
import { progressText } from "./wording.js";

/** @import { Rules, RulesData } from "../engine/rules.js" */
/** @import { State } from "../engine/state.js" */
/** @import { Turn } from "../engine/steps.js" */
/** @import { LogLine, Story } from "../engine/story.js" */
/** @import { Leg } from "./legs.js" */

/**
 * A new route, laid while the party was on `leg`, and Watches that are added to that leg.
 * @typedef {{leg: number, route: Leg[], delay?: number}} RouteEdit
 */

/** @param {RulesData} data */
export function journeyRules(data) {
  const rules = indexRules(data);
  rules.travel = new Travel(rules);
  return rules;
}

export class Travel {
  /** @param {Rules} rules */
  constructor(rules) {
    /** @type {Rules} */
    this.rules = rules;
  }

  isOver = hasArrived;
  lengthen = lengthen;

  /**
   * Gives each leg just the choices that the rules now have.
   * @param {State} state
   */
  fit(state) {
    const choices = choicesIn(this.rules, "route");
    state.route = state.route.map((leg) =>
      Object.fromEntries([
        ...choices.map(({ name, options }) => [
          name,
          (named(options, leg[name]) ?? options[0]).name,
        ]),
        ...Object.entries(leg).filter(([key]) => key[0] === "@"),
      ]),
    );
    if (!hasArrived(state)) state.length ||= legLength(this.rules, state, state.leg);
  }

  /**
   * @param {State} state
   * @param {string} name
   * @param {number} [leg] If not the one that the party stands in.
   * @returns {string | number | undefined}
   */
  value(state, name, leg) {
    if (name === "remaining") return Math.max(0, Math.ceil(state.length - state.progress));
    const isAtStart = leg === undefined && isAtMapStart(state);
    const atStart = isAtStart ? state.route[0][`@start ${name}`] : undefined;
    return atStart ?? state.route[leg ?? legHere(this.rules, state)][name];
  }

  /** @type {(state: State, name: string, option: string) => void} */
  choose(state, name, option) {
    chooseOnRoute(this.rules, state, name, option);
  }

  /**
   * @param {Turn} turn
   * @param {number} watches How much travel, at a speed of 1.
   */
  move({ rules, state, story }, watches) {
    story?.catchUp(state);
    const here = isAtMapStart(state) ? -1 : legHere(rules, state);
    for (let left = watches; left > 0 && !hasArrived(state);) {
      const factors = factorsOn(rules, state, state.leg, rules.pacing);
      const speed = factors.reduce((product, { option }) => product * option.speed, 1);
      const spent = Math.min(left, (state.length - state.progress) / speed);
      state.progress = tidy(state.progress + spent * speed);
      left = tidy(left - spent);
      if (!isLegOver(rules, state)) break;
      finishLeg(rules, state);
    }
    this.movedFrom(here, state, story);
  }

  /**
   * A party that had to wait at the end of a leg arrives as soon as it may.
   * @param {Turn} turn
   */
  endLegIfDue({ rules, state, story }) {
    if (!isLegOver(rules, state)) return;
    story?.catchUp(state);
    const here = legHere(rules, state);
    finishLeg(rules, state);
    this.movedFrom(here, state, story);
  }

  /**
   * @param {number} leg Where the party stood.
   * @param {State} state
   * @param {Story | undefined} story
   */
  movedFrom(leg, state, story) {
    const { rules } = this;
    if (legHere(rules, state) !== leg) {
      expire(rules, state, "leg");
      reshift(rules, state);
    }
    if (!story) return;
    const isWaypoint = !crawlOf(rules).legsAreAreas && state.leg > story.told.leg;
    const reached = hasArrived(state)
      ? say("journey.arrives")
      : isWaypoint && say("journey.waypoint", { leg: state.leg });
    story.lines.push(...(rules.maps?.enteredLines(story.told, state) ?? []), {
      kind: reached ? "arrival" : "change",
      text: reached || progressText(rules, state, true),
    });
    story.skip(state);
  }

  /**
   * The leg keeps the delays that it has met, and an edit never carries the party past its end.
   * @param {State} state Its choices are already the edited ones.
   * @param {State} before
   * @param {RouteEdit} [way]
   */
  replan(state, before, way) {
    const { rules } = this;
    state.route = way?.route ?? state.route;
    reshift(rules, state);
    if (hasArrived(state)) return;
    if (hasArrived(before)) {
      Object.assign(state, { progress: 0, length: legLength(rules, state, state.leg) });
      if (legHere(rules, state) !== legHere(rules, before)) expire(rules, state, "leg");
    } else {
      lengthen(state, plannedLength(rules, state) - plannedLength(rules, before));
    }
    lengthen(state, way?.delay ?? 0);
  }

  /** @param {string} name A choice's. */
  tellsLength(name) {
    const choice = this.rules.choice.get(name);
    return choice?.section === "route" && choice.options.some(({ length }) => length);
  }

  /** @type {(before: State, after: State) => LogLine[]} */
  lengthLines(before, after) {
    const isSameLeg = after.leg === before.leg && !hasArrived(before) && !hasArrived(after);
    const by = isSameLeg ? after.length - before.length : 0;
    if (!by) return [];
    const text = say("journey.length_change", { by: signed(by), length: after.length });
    return [{ kind: "change", text, secret: true }];
  }

  /** @type {(before: State, after: State) => LogLine[]} */
  routeLines(before, after) {
    if (JSON.stringify(before.route) === JSON.stringify(after.route)) return [];
    const arrives = hasArrived(after) && !hasArrived(before);
    return [
      { kind: "change", text: say("journey.route_changed") },
      ...(this.rules.maps?.goalLines(after.route) ?? []),
      ...(arrives ? [{ kind: "arrival", text: say("journey.arrives") }] : []),
    ];
  }
}

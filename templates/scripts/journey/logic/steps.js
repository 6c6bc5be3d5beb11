// What each verb of a journey file does. A step acts on `who`: the characters in its scope.

import { say } from "../../core/strings.js";
import { findName, isSameName, foldCase } from "../../core/table.js";
import { choose, finishLeg, isLegOver, lengthen, unshifted } from "./legs.js";
import { expire } from "./lifetimes.js";
import { named, nearest } from "./rules.js";
import {
  copyState,
  factorsOn,
  hasArrived,
  holds,
  isAtMapStart,
  legHere,
  tidy,
  valueIn,
} from "./state.js";
import { labelFor, namesOf } from "./wording.js";

/** @import { Outcome, Resolver } from "./procedure.js" */
/** @import { Amount, Choice, Counter, Rules, Step } from "./rules.js" */
/** @import { Member, State } from "./state.js" */

export class Turn {
  /**
   * @param {Rules} rules
   * @param {State} state Changed by each step.
   * @param {Resolver} resolver
   */
  constructor(rules, state, resolver) {
    this.rules = rules;
    this.state = state;
    this.resolver = resolver;
    this.story = resolver.story;
    /** @type {Outcome | undefined} The roll whose results are being carried out. */
    this.outcome = undefined;
  }

  /**
   * @param {Step[]} steps
   * @param {Member[]} who
   */
  run(steps, who) {
    if (who.length) for (const step of steps) VERBS[step.verb](this, step, who);
  }

  /**
   * @param {string} name
   * @param {Member} member
   */
  value(name, member) {
    return valueIn(this.rules, this.state, name, member);
  }

  /** @param {Member[]} who */
  names(who) {
    return this.story ? namesOf(this.state, who) : "";
  }

  /**
   * @param {Amount} amount
   * @param {string} label
   * @param {Member[]} who
   */
  amount(amount, label, who) {
    if (typeof amount === "number") return amount;
    if (typeof amount === "string")
      return (this.outcome?.rolled() ?? 0) * (amount === "rolled" ? 1 : -1);
    return this.resolver.total(
      amount,
      this.story ? labelFor(this.state, label, who) : "",
      this.state,
    );
  }

  /**
   * A character's counter changes for each of `who`; the party's changes once.
   * @param {string} name
   * @param {Member[]} who
   * @param {(value: number) => number} change
   */
  count(name, who, change) {
    const counter = /** @type {Counter} */ (this.rules.counter.get(name));
    for (const owner of counter.personal ? who : [this.state]) {
      const before = Number(owner.values[name]);
      const wanted = change(before);
      if (wanted > before) this.resolver.gained?.(name, wanted - before);
      owner.values[name] = Math.min(Math.max(wanted, counter.least), counter.most ?? Infinity);
    }
  }

  /**
   * What a choice's option or a counter adds to a roll. Of several characters, the best counts.
   * @param {string} name
   * @param {Member[]} who
   */
  modifier(name, who) {
    const options = this.rules.choice.get(name)?.options;
    if (options) return named(options, this.value(name, who[0]))?.modifier ?? 0;
    return Math.max(...who.map((member) => Number(this.value(name, member))));
  }

  /**
   * @param {Step} step
   * @param {Member[]} who
   * @param {State} state Whose streaks the roll counts towards.
   */
  roll(step, who, state) {
    const { table, column, variant, brief } = step.detail;
    /** @type {Record<string, string>} */
    const choices = {};
    // Only words depend on the choices that nested tables make.
    const own = this.story ? undefined : this.rules.tableChoice.get(table);
    for (const { name, answers, options } of own ?? this.rules.choices) {
      const option = named(options, this.value(name, who[0]));
      if (option) choices[foldCase(answers)] = option.row;
    }
    const modifier = step.using ? this.modifier(step.using, who) : undefined;
    const request = { table, column, variant, modifier, choices };
    const outcome = this.resolver.roll(step, request, state, who);
    const isBrief = this.story && findName(outcome.name, brief) >= 0;
    if (outcome.result) this.story?.rolled(this.state, step, who, outcome.result, !!isBrief);
    return outcome;
  }

  /** @param {number} watches How much travel, at a speed of 1. */
  move(watches) {
    const { rules, state } = this;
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
    if (legHere(rules, state) !== here) expire(rules, state, "leg");
  }

  /** A party that had to wait at the end of a leg arrives as soon as it may. */
  endLegIfDue() {
    const { rules, state } = this;
    if (!isLegOver(rules, state)) return;
    this.story?.catchUp(state);
    const here = legHere(rules, state);
    finishLeg(rules, state);
    if (legHere(rules, state) !== here) expire(rules, state, "leg");
    this.story?.moved(state);
  }
}

/** @type {Record<string, (turn: Turn, step: Step, who: Member[]) => void>} */
const VERBS = {
  if(turn, { when, branches }, who) {
    const meet = who.filter((member) => holds(turn.rules, turn.state, when, member));
    turn.run(branches[0].steps, meet);
    if (meet.length === who.length) return;
    turn.run(branches[1].steps, meet.length ? who.filter((each) => !meet.includes(each)) : who);
  },

  each(turn, step, who) {
    for (const member of who) turn.run(step.branches[0].steps, [member]);
  },

  everyone(turn, step) {
    turn.run(step.branches[0].steps, turn.state.party);
  },

  do(turn, step, who) {
    turn.run(turn.rules.routines[step.subject], who);
  },

  say(turn, { subject, secret }, who) {
    const text = turn.story && subject.replaceAll("{who}", () => turn.names(who));
    turn.story?.tell(turn.state, { kind: "say", text, secret });
  },

  add(turn, { subject, detail }, who) {
    const by = turn.amount(detail.amount, turn.rules.counter.get(subject)?.title ?? "", who);
    if (subject === "length") lengthen(turn.state, by);
    else turn.count(subject, who, (value) => value + by);
  },

  set(turn, { subject, detail }, who) {
    const counter = turn.rules.counter.get(subject);
    if (!counter) {
      choose(turn.rules, turn.state, subject, detail.option);
      delete turn.state.today[subject];
      return;
    }
    const amount = turn.amount(detail.amount, counter.title, who);
    turn.count(subject, who, () => amount);
  },

  shift(turn, { subject, detail }, who) {
    const { rules, state } = turn;
    const [now, by] = [turn.value(subject, who[0]), Number(detail.amount)];
    const scale = rules.reading.get(subject)?.scale ?? [];
    const options = rules.choice.get(subject)?.options ?? [];
    const from = named(options, now);
    if (from) {
      const to = nearest(options, options.indexOf(from) + by);
      state.today[subject] = to.name;
      state.shifts = { ...state.shifts, [subject]: (state.shifts[subject] ?? 0) + by };
      lengthen(state, to.length - from.length);
    } else if (scale.includes(`${now}`)) {
      state.values[subject] = nearest(scale, scale.indexOf(`${now}`) + by);
    }
  },

  move(turn, step) {
    turn.story?.catchUp(turn.state);
    turn.move(Number(step.detail.amount));
    turn.story?.moved(turn.state);
  },

  reveal(turn) {
    turn.rules.maps?.search(turn.state, turn.story);
  },

  roll(turn, step, who) {
    const { rules, state, outcome: outer } = turn;
    const { name } = (turn.outcome = turn.roll(step, who, state));
    delete state.foretold[step.detail.table];
    for (const reading of rules.readings) {
      if (reading.table === step.detail.table) state.values[reading.name] = name;
    }
    turn.story?.skip(state);
    const result =
      named(step.branches, name) ??
      step.branches.find((each) => name && isSameName(name, each.name));
    turn.run(result?.steps ?? [], who);
    turn.outcome = outer;
  },

  peek(turn, step, who) {
    if (turn.story) turn.roll(step, who, { ...copyState(turn.state), foretold: {} });
  },

  foretell(turn, step, who) {
    const { total } = turn.roll(step, who, copyState(turn.state));
    if (total !== undefined) turn.state.foretold[step.detail.table] = total;
  },

  ask(turn, { subject, using, branches }, who) {
    const text = subject.replaceAll("{who}", () => turn.names(who));
    const standing = using && turn.value(using, who[0]);
    const assumed = Math.max(
      0,
      branches.findIndex(({ name }) => name === standing),
    );
    turn.story?.catchUp(turn.state);
    const answers = branches.map(({ title }) => title);
    const { title, steps } = branches[turn.resolver.ask({ text, answers, assumed })];
    turn.story?.tell(turn.state, { kind: "answer", label: text, result: title });
    turn.run(steps, who);
  },

  pick(turn, { subject }) {
    const { title, options } = /** @type {Choice} */ (turn.rules.choice.get(subject));
    const standing = unshifted(turn.rules, turn.state, subject);
    const assumed = options.findIndex(({ name }) => name === standing);
    const answers = options.map((option) => option.title);
    const picked = turn.resolver.ask({ text: say("journey.pick", { title }), answers, assumed });
    if (picked !== assumed) choose(turn.rules, turn.state, subject, options[picked].name);
  },

  gain(turn, { subject, using, detail }, who) {
    const ladder = detail.ladders[using && turn.value(using, who[0])] ?? detail.ladders[""];
    let rung = 0;
    for (const name of detail.upgrade) {
      rung += name === "helpers" ? who.length - 1 : turn.modifier(name, who);
    }
    const label = detail.title ?? turn.rules.counter.get(subject)?.title ?? "";
    const yields = nearest(ladder, rung);
    const amount = turn.amount(yields, label, who);
    if (typeof yields === "number") turn.story?.fixed(turn.state, label, who, amount);
    turn.count(subject, who, (value) => value + amount);
  },
};

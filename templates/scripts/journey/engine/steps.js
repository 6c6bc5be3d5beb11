// What each verb of a procedure does. A step acts on `who`: the characters in its scope.

import { say } from "../../core/strings.js";
import { findName, foldCase, isSameName } from "../../core/table.js";
import { named, nearest, offerKey } from "./rules.js";
import { copyState, holds, valueIn } from "./state.js";
import { turnNumber } from "./time.js";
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
    /** @type {Map<Step[], Set<Member>>} The steps of counters that have filled or run out. */
    this.due = new Map();
    /** The number of the turn, or of the day, that `every` goes by. */
    this.beat = turnNumber(state);
    /** @type {string | undefined} The room that the next move leads to, without asking. */
    this.goal = undefined;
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
    if ("sign" in amount) return this.modifier(amount.name, who) * amount.sign;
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
      const after = Math.min(Math.max(wanted, counter.least), counter.most ?? Infinity);
      this.resolver.counted?.(name, wanted - before, after);
      owner.values[name] = after;
      const steps =
        after === counter.most ? counter.whenFull : after === counter.least && counter.whenEmpty;
      if (after === before || !steps || !steps.length) continue;
      const concerned = "id" in owner ? [owner] : this.state.party;
      this.due.set(steps, new Set([...(this.due.get(steps) ?? []), ...concerned]));
    }
  }

  /** Runs what is due. Each list of steps runs once at most, so that none can loop. */
  settle() {
    for (const [steps, who] of this.due) {
      this.run(
        steps,
        this.state.party.filter((member) => who.has(member)),
      );
    }
    this.due.clear();
  }

  /**
   * @param {string} name A choice's or a reading's.
   * @param {string} option
   */
  choose(name, option) {
    if (this.rules.travel) this.rules.travel.choose(this.state, name, option);
    else this.state.values[name] = option;
  }

  /**
   * @param {Step} step A question.
   * @param {number} answer
   * @param {Member[]} who
   */
  answered(step, answer, who) {
    const { title, steps } = step.branches[answer];
    const label = step.subject.replaceAll("{who}", () => this.names(who));
    this.story?.tell(this.state, { kind: "answer", label, result: title });
    this.run(steps, who);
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
    const modifier = step.using ? this.modifier(step.using, who) * step.detail.sign : undefined;
    const request = { table, column, variant, modifier, choices };
    const outcome = this.resolver.roll(step, request, state, who);
    const isBrief = this.story && findName(outcome.name, brief) >= 0;
    const { result, typed } = outcome;
    if (result) this.story?.rolled(this.state, step, who, { result, typed }, !!isBrief);
    return outcome;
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

  every(turn, { detail, branches }, who) {
    if (turn.beat % Number(detail.amount) === 0) turn.run(branches[0].steps, who);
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
    if (subject === "length") turn.rules.travel?.lengthen(turn.state, by);
    else turn.count(subject, who, (value) => value + by);
  },

  use(turn, { subject, detail }, who) {
    const counter = /** @type {Counter} */ (turn.rules.counter.get(subject));
    const downOn = Number(detail.amount ?? counter.downOn);
    for (const owners of counter.personal ? who.map((member) => [member]) : [turn.state.party]) {
      const dice = counter.dice.slice(0, Number(turn.value(subject, owners[0]))).at(-1);
      const label = turn.story ? labelFor(turn.state, counter.title, owners) : "";
      if (dice && turn.resolver.stepsDown({ counter, dice, downOn, label }, turn.state)) {
        turn.count(subject, owners, (value) => value - 1);
      }
    }
  },

  set(turn, { subject, detail }, who) {
    const counter = turn.rules.counter.get(subject);
    if (!counter) {
      turn.choose(subject, detail.option);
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
      rules.travel?.lengthen(state, to.length - from.length);
    } else if (scale.includes(`${now}`)) {
      state.values[subject] = nearest(scale, scale.indexOf(`${now}`) + by);
    }
  },

  move(turn, step) {
    (turn.rules.travel ?? turn.rules.rooms)?.move(turn, Number(step.detail.amount));
  },

  reveal(turn) {
    (turn.rules.maps ?? turn.rules.rooms)?.search(turn.state, turn.story);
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

  ask(turn, step, who) {
    const { subject, using, branches } = step;
    const text = subject.replaceAll("{who}", () => turn.names(who));
    const standing = using && turn.value(using, who[0]);
    const assumed = Math.max(
      0,
      branches.findIndex(({ name }) => name === standing),
    );
    turn.story?.catchUp(turn.state);
    const answers = branches.map(({ title }) => title);
    turn.answered(step, turn.resolver.ask({ text, answers, assumed }), who);
  },

  offer({ state, story }, step) {
    if (story) state.offers = [...(state.offers ?? []), offerKey(step)];
  },

  pick(turn, { subject }) {
    const { title, options } = /** @type {Choice} */ (turn.rules.choice.get(subject));
    const { rules, state } = turn;
    const standing = valueIn(rules, { ...state, today: {} }, subject, state.party[0]);
    const assumed = options.findIndex(({ name }) => name === standing);
    const answers = options.map((option) => option.title);
    const picked = turn.resolver.ask({ text: say("journey.pick", { title }), answers, assumed });
    if (picked !== assumed) turn.choose(subject, options[picked].name);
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

// What happens, in plain words. A log keeps only these lines, so later edits cannot change it.

/**
 * @typedef {object} Line
 * @property {string} kind `roll`, `say`, `answer`, `change`, `arrival` or `note`.
 * @property {string} [label]
 * @property {string} [dice]
 * @property {string} [result]
 * @property {string} [text]
 * @property {number} [depth] For a roll within a roll.
 * @property {boolean} [secret] Left out while the length is hidden.
 */

class Story {
  /**
   * @param {Rules} rules
   * @param {State} state
   */
  constructor(rules, state) {
    this.rules = rules;
    /** The state as far as it has been told. Changes are summed up between other lines. */
    this.told = copyState(state);
    /** @type {Line[]} */
    this.lines = [];
  }

  /** @param {State} state */
  catchUp(state) {
    this.lines.push(...changeLines(this.rules, this.told, state));
    this.skip(state);
  }

  /**
   * Passes over changes that a line has told already.
   * @param {State} state
   */
  skip(state) {
    this.told = copyState(state);
  }

  /**
   * @param {State} state
   * @param {...Line} lines
   */
  tell(state, ...lines) {
    this.catchUp(state);
    this.lines.push(...lines);
  }

  /**
   * @param {State} state
   * @param {Step} step
   * @param {Member[]} who
   * @param {RollResult} result
   * @param {boolean} isBrief
   */
  rolled(state, { verb, secret }, who, result, isBrief) {
    const lines = isBrief ? [{ ...rollLines(result)[0], text: "" }] : rollLines(result);
    const title = lines[0].label ?? "";
    const label = verb === "roll" ? title : say("journey.foreseen", { title });
    lines[0].label = labelFor(state, label, who);
    this.tell(state, ...lines.map((line) => ({ ...line, secret })));
  }

  /**
   * An amount that needed no dice.
   * @param {State} state
   * @param {string} label
   * @param {Member[]} who
   * @param {number} amount
   */
  fixed(state, label, who, amount) {
    const result = amount ? `${amount}` : say("journey.nothing_found");
    this.tell(state, { kind: "roll", label: labelFor(state, label, who), result });
  }

  /** @param {State} state */
  moved(state) {
    const { kind } = this.rules;
    if (hasArrived(state)) {
      this.lines.push({ kind: "arrival", text: say("journey.arrives") });
    } else if (kind === "pointcrawl" && state.leg > this.told.leg) {
      this.lines.push({ kind: "arrival", text: say("journey.waypoint", { leg: state.leg }) });
    } else {
      this.lines.push({ kind: "change", text: progressText(this.rules, state, true) });
    }
    this.skip(state);
  }
}

/**
 * A roll, then the rolls within it. One that stands in mid-sentence stays there.
 * @param {RollResult} result
 * @returns {Line[]}
 */
function rollLines(result, depth = 0) {
  const { parts, name = "", meaning = "" } = result;
  /** @type {Line[]} */
  const nested = [];
  const words = parts.map((part, index) => {
    if (typeof part === "string") return part;
    const [before = " — ", after = " — "] = [parts[index - 1], parts[index + 1]];
    const standsAlone = /[:.—] $/.test(`${before}`) && after === " — ";
    if (!(part.request.table && standsAlone) || depth > 5) return resultText(part);
    nested.push(...rollLines(part, result.dice || !depth ? depth + 1 : depth));
    return "";
  });
  const cells = words
    .join("")
    .split(" — ")
    .map((cell) => cell.trim())
    .filter(Boolean);
  // A lookup that only leads on to other tables has nothing to say for itself.
  if (depth && !result.dice && !cells.length) return nested;
  const isNamed = name.length <= 40 || cells.length > 1;
  const head = isNamed ? cells.shift() : "";
  const text = [cells.join(" · "), meaning].filter(Boolean).join(" ");
  const label = result.variant ? `${result.title} (${result.variant})` : result.title;
  return [{ kind: "roll", label, dice: diceText(result), result: head, text, depth }, ...nested];
}

/** @param {RollResult} result */
function diceText({ dice, modifier, total }) {
  if (total === undefined) return "";
  return say("journey.rolled", { dice: dice + (modifier ? signed(modifier) : ""), total });
}

/**
 * @param {State} state
 * @param {Member[]} who
 */
function namesOf(state, who) {
  const isAll = who.length > 1 && who.length === state.party.length;
  return isAll ? say("journey.everyone") : who.map(({ name }) => name).join(", ");
}

/**
 * Names the characters, unless it concerns them all.
 * @param {State} state
 * @param {string} label
 * @param {Member[]} who
 */
function labelFor(state, label, who) {
  if (who.length === state.party.length) return label;
  return say("journey.label_for", { label, who: namesOf(state, who) });
}

/**
 * A string that has a `_one` form beside it.
 * @param {string} key
 * @param {number} count
 */
function sayCount(key, count) {
  return say(count === 1 ? `${key}_one` : key, { count: fraction(count) });
}

/** @param {number} number */
function fraction(number) {
  const mark = { 0.25: "¼", 0.5: "½", 0.75: "¾" }[number % 1];
  return mark ? `${Math.floor(number) || ""}${mark}` : `${Number(number.toFixed(2))}`;
}

/**
 * @param {Rules} rules
 * @param {State} state
 * @param {boolean} isHidden Whether to leave out how far there is to go.
 */
function progressText(rules, state, isHidden) {
  if (hasArrived(state)) return say("journey.arrived");
  const isHexes = rules.kind === "hexcrawl";
  const done = isHexes ? state.leg + state.progress / state.length : state.progress;
  if (isHidden) return sayCount(isHexes ? "journey.crossed" : "journey.travelled", done);
  const values = { done: fraction(done), all: isHexes ? state.route.length : state.length };
  return say(isHexes ? "journey.crossed_of" : "journey.travelled_of", values);
}

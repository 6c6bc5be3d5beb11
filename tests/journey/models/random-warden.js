// A Warden who plays at random, for the models beside this file.

globalThis.RandomWarden = class {
  constructor(seed, address, draw = () => {}) {
    this.random = new SeededRandom(seed);
    this.history = [seed];
    this.tracker = new Tracker(JOURNEY_RULES, () => draw(this.tracker));
    const planned = startState(JOURNEY_RULES, readPlan(JOURNEY_RULES, address).plan, [""]);
    const state = startState(JOURNEY_RULES, planOf(JOURNEY_RULES, planned), ["Ash", "Bo", "Cy"]);
    const unplayed = { log: [], undone: [], habits: {}, attempt: null };
    this.tracker.add({ name: "Out", state, hidden: false, typed: true, ...unplayed });
  }

  get state() {
    return this.tracker.current.state;
  }

  below(count) {
    return this.random.word() % count;
  }

  any(list) {
    return list[this.below(list.length)];
  }

  /** Answers each prompt with `answer(prompt)`: a total, or an answer's title. */
  finish(answer) {
    const { tracker } = this;
    while (tracker.current.attempt) {
      const { prompt } = attemptStep(JOURNEY_RULES, this.state, tracker.current.attempt);
      const given = answer(prompt);
      this.history.push(`${prompt.text}=${given}`);
      tracker.answer(prompt.dice ? given : prompt.answers.indexOf(given));
    }
    return tracker.current.log.at(-1).lines;
  }

  /** Plays the dawn or a Watch, with seeded dice for the rolls within rolls. */
  play(answer, wish) {
    if (wish) this.tracker.wish = { choices: {}, ...wish };
    const { move, habit } = this.tracker.intention();
    const { habits } = this.tracker.current;
    this.history.push(JSON.stringify(move));
    this.tracker.advance(
      { move, typed: true, seed: `${this.random.word()}`, answers: [] },
      this.state.dawn ? habits : { ...habits, [habit]: asHabits(this.state, move) },
    );
    return this.finish(answer);
  }

  anyAnswer = ({ dice, answers }) => (dice ? this.random.throw(dice).total : this.any(answers));

  correct(edit) {
    const edits = this.tracker.correction();
    edit(edits);
    this.tracker.correct(edits);
  }

  expect(what, got, wanted) {
    const [a, b] = [got, wanted].map((each) => JSON.stringify(each));
    if (a === b) return;
    throw new Error(
      `${what}: got ${a}, not ${b}\n${this.history[0]}\n${this.history.slice(-12).join("\n")}`,
    );
  }
};

// A Warden who plays at random, for the models beside this file.

globalThis.RandomWarden = class {
  constructor(seed, address, draw = () => {}) {
    this.random = new SeededRandom(seed);
    this.history = [seed];
    this.tracker = new Tracker(JOURNEY_RULES, () => draw(this.tracker));
    const planned = startState(JOURNEY_RULES, readPlan(JOURNEY_RULES, address).plan, [""]);
    const state = startState(JOURNEY_RULES, planOf(JOURNEY_RULES, planned), ["Ash", "Bo", "Cy"]);
    this.tracker.startCampaign("Out", { ...state, name: "Out" });
    this.tracker.save({ typed: true });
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
    return tracker.current.log.at(-1)?.lines;
  }

  /** Plays the dawn or a Watch, with seeded dice for the rolls within rolls. */
  play(answer, wish) {
    const { tracker } = this;
    tracker.intention();
    if (wish) tracker.wish = { choices: {}, ...wish };
    const { move } = tracker.intention();
    this.history.push(JSON.stringify(move));
    tracker.advance(tracker.current, { ...tracker.attemptAt(move), seed: `${this.random.word()}` });
    return this.finish(answer);
  }

  anyAnswer = ({ dice, answers }) => (dice ? this.random.throw(dice).total : this.any(answers));

  expect(what, got, wanted) {
    const [a, b] = [got, wanted].map((each) => JSON.stringify(each));
    if (a === b) return;
    throw new Error(
      `${what}: got ${a}, not ${b}\n${this.history[0]}\n${this.history.slice(-12).join("\n")}`,
    );
  }
};

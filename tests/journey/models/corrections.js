// Plays, corrects, undoes and reloads a bdp journey, beside a model that keeps only the facts.

const WATCHES = { short: 1, medium: 2, long: 3, easy: 0, tough: 1, perilous: 2 };
const SPRING = ["Nice", "Nice", "Nice", "Unpleasant", "Unpleasant", "Terrible"];
const LOSS = 4;

const lengthOf = ({ legs, delay }) => WATCHES[legs[0].distance] + WATCHES[legs[0].terrain] + delay;
const runOf = ({ rolled }) =>
  rolled.length - 1 - rolled.findLastIndex((each) => each !== "Terrible");
const weatherOf = (model) => (runOf(model) > 1 ? "Catastrophic" : model.rolled.at(-1));

function passLegs(model) {
  while (model.progress >= lengthOf(model)) {
    model.progress -= lengthOf(model);
    model.legs.shift();
    model.delay = 0;
  }
}

function playOn(warden, model) {
  if (model.dawn) {
    const roll = warden.any([1, 4, 6, 6]);
    model.rolled.push(SPRING[roll - 1]);
    model.dawn = false;
    return warden.play(() => roll);
  }
  const weather = weatherOf(model);
  if (model.watch < 2 && weather !== "Catastrophic") {
    if (weather !== "Nice" && !model.paid)
      Object.assign(model, { paid: true, delay: model.delay + 1 });
    model.progress++;
    passLegs(model);
  }
  if (++model.watch === 3)
    Object.assign(model, { day: model.day + 1, watch: 0, dawn: true, paid: false });
  warden.play(({ dice }) => (dice ? LOSS : "+1 Watch"));
}

/** Each changes the model and the edits alike. */
const EDITS = {
  route(warden, model, edits) {
    const options = {
      distance: ["short", "medium", "long"],
      terrain: ["easy", "tough", "perilous"],
    };
    for (let taps = 1 + warden.below(3); taps--;) {
      const [name, ahead] = [warden.any(Object.keys(options)), warden.below(2)];
      model.legs[ahead][name] = warden.any(options[name]);
      edits.chooseOnLeg(edits.before.leg + ahead, name, model.legs[ahead][name]);
    }
  },
  removeLeg(warden, model, edits) {
    const ahead = edits.before.progress ? 1 : warden.below(2);
    model.legs.splice(ahead, 1);
    edits.removeLeg(edits.before.leg + ahead);
  },
  progress(warden, model, edits) {
    edits.progress = model.progress = warden.below(6);
  },
  length(warden, model, edits) {
    edits.setLength(lengthOf(model) + 1);
    model.delay++;
  },
  day(warden, model, edits) {
    Object.assign(model, { day: model.day + 1, paid: false });
    edits.time.day = model.day;
  },
  weather(warden, model, edits) {
    if (model.dawn || weatherOf(model) === "Catastrophic") return;
    model.rolled.pop();
    model.rolled.push((edits.readings.weather = warden.any(SPRING)));
  },
  party(warden, model, edits) {
    const leaves = warden.below(model.party.length);
    const name = `New ${warden.random.word()}`;
    model.party.splice(leaves, 1);
    model.party.push(name);
    edits.party.splice(leaves, 1);
    edits.party.push({ id: newStamp(), name, values: {} });
  },
};

function correct(warden, model) {
  warden.correct((edits) => {
    const names = Object.keys(EDITS).filter(() => !warden.below(4));
    for (const name of warden.below(2) ? names : names.toReversed()) {
      warden.history.push(name);
      EDITS[name](warden, model, edits);
    }
  });
  passLegs(model);
}

function compare(warden, model) {
  const { state, tracker } = warden;
  const { day, watch, dawn, progress } = model;
  warden.expect("time", [state.day, state.watch, state.dawn], [day, watch, dawn]);
  warden.expect(
    "way",
    [state.progress, state.length, state.route.length - state.leg],
    [progress, lengthOf(model), model.legs.length],
  );
  warden.expect(
    "weather",
    [state.values.weather, state.streaks["bdp/weather"] ?? 0],
    [weatherOf(model) ?? "", runOf(model)],
  );
  warden.expect(
    "party",
    state.party.map(({ name }) => name),
    model.party,
  );
  if (watch < 2) return;
  const tasks = tracker.intention().move.deeds.map(({ task }) => task);
  warden.expect(
    "camp actions",
    tasks,
    model.party.map((name) => (name === "Bo" ? "treat" : "nothing")),
  );
}

globalThis.checkModel = (seed) => {
  const warden = new RandomWarden(seed, "#distance=long&terrain=perilous&legs=40");
  warden.tracker.change({ habits: { "2:camp": [{ action: "camp", task: "treat", who: "1" }] } });
  let model = {
    ...{ day: 1, watch: 0, dawn: true, progress: 0, delay: 0, paid: false, rolled: [] },
    legs: Array.from({ length: 40 }, () => ({ distance: "long", terrain: "perilous" })),
    party: ["Ash", "Bo", "Cy"],
  };
  // The model before each entry of the log, and what each undo took away.
  let [past, undone] = [[], []];
  for (let turn = 0; turn < 40; turn++) {
    const { tracker } = warden;
    const action = warden.any([
      "play",
      "play",
      "play",
      "correct",
      "correct",
      "undo",
      "redo",
      "reload",
    ]);
    warden.history.push(action);
    if (action === "play" || action === "correct") {
      const [before, { log }] = [structuredClone(model), tracker.current];
      (action === "play" ? playOn : correct)(warden, model);
      if (tracker.current.log !== log) undone = [];
      past = [...past, before].slice(0, tracker.current.log.length);
    } else if (action === "undo" && past.length) {
      const index = Math.max(0, past.length - 1 - warden.below(3));
      undone.push({ model, past });
      [model, past] = [structuredClone(past[index]), past.slice(0, index)];
      tracker.undo(index);
    } else if (action === "redo" && undone.length) {
      ({ model, past } = undone.pop());
      tracker.redo();
    } else if (action === "reload") {
      warden.tracker = new Tracker(JOURNEY_RULES, () => {});
      warden.tracker.open(warden.tracker.store.find(tracker.current.id));
    }
    compare(warden, model);
  }
};

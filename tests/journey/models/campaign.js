// Plays, waits, corrects, undoes, retypes, reloads and sets out again at random. The model keeps
// only a list of what was done, and works every fact out afresh from it by the rules pages.

const DISTANCES = ["short", "medium", "long"];
const TERRAINS = ["easy", "tough", "perilous"];
const [TIME, FATIGUE] = ["+1 Watch", "1 Fatigue each"];

const newcomer = (id) => ({ id, fatigue: 0, deprived: 0, day: {} });
const tire = (members, most = 10) => {
  for (const each of members) each.fatigue = Math.min(most, each.fatigue + 1);
};
const isThere = (model) => model.leg >= model.legs.length;
const lengthOf = ({ distance, terrain }) =>
  DISTANCES.indexOf(distance) + 1 + TERRAINS.indexOf(terrain);
const pay = (model, how, members) => (how === TIME ? model.length++ : tire(members));

function eat(model, member) {
  if (member.day.fed || !model.rations) return;
  model.rations--;
  member.day.fed = true;
}

/** What bdp and Cairn share. */
const POINTS = {
  watches: 3,
  anyLeg: (warden) => ({ distance: warden.any(DISTANCES), terrain: warden.any(TERRAINS) }),
  rolls: [4, 5],
  actions: (model) =>
    model.watch === 2 || isThere(model) || model.weather === "Catastrophic"
      ? ["camp"]
      : ["travel", "travel", "camp"],
  waiting: () => "camp",
  rest(model) {
    for (const each of model.party) Object.assign(each, { fatigue: 0, deprived: 0 });
  },
  move(model) {
    if (++model.progress < model.length) return;
    if (++model.leg < model.legs.length)
      [model.progress, model.length] = [0, lengthOf(model.legs[model.leg])];
  },
};

const GAMES = {
  "bdp/journey": {
    ...POINTS,
    weather: { 1: "Nice", 4: "Unpleasant", 6: "Terrible" },
    turn(model, { action, roll, how }) {
      const { party, day, weather } = model;
      if (action === "camp") {
        const resting = party.filter(
          (each) => model.watch === 2 || !each.day.fed || !each.day.slept,
        );
        for (const each of resting) {
          eat(model, each);
          each.day.slept = true;
          if (each.day.fed) Object.assign(each, { fatigue: 0, deprived: 0 });
        }
        return;
      }
      const fresh = party.filter((each) => !each.day.tired);
      const asks = weather === "Unpleasant" && fresh.length && !day.slowed;
      if (weather === "Terrible" || (asks && how === FATIGUE)) {
        tire(fresh);
        for (const each of fresh) each.day.tired = true;
      }
      if ((weather === "Terrible" && !day.slowed) || (asks && how === TIME)) {
        model.length++;
        day.slowed = true;
      }
      this.move(model);
      if (roll === 5 && !isThere(model)) pay(model, how, party);
    },
    dayEnd(model) {
      for (const each of model.party.filter(({ day }) => !day.fed || !day.slept)) {
        if (each.deprived) tire([each]);
        each.deprived = 1;
      }
    },
  },

  "cairn/journey": {
    ...POINTS,
    weather: { 1: "Nice", 5: "Inclement", 6: "Extreme" },
    turn(model, { action, roll, how }) {
      const { party, day, weather } = model;
      if (action === "camp") {
        for (const each of party) eat(model, each);
        for (const each of party.filter(({ day }) => day.fed))
          Object.assign(each, { fatigue: 0, deprived: 0 });
      } else {
        const asks = weather === "Inclement" && !day[TIME] && !day[FATIGUE];
        for (const price of weather === "Extreme" ? [TIME, FATIGUE] : asks ? [how] : []) {
          if (!day[price]) pay(model, price, party);
          day[price] = true;
        }
        if (/Inclement|Extreme/.test(weather) && !day.harder) {
          model.length += Number(model.legs[model.leg].terrain !== "perilous");
          day.harder = true;
        }
        this.move(model);
        if (isThere(model)) return;
      }
      if (roll === 5) pay(model, how, party);
    },
    dayEnd(model) {
      for (const each of model.party.filter(({ day }) => !day.fed)) {
        if (each.deprived) tire([each]);
        each.deprived = 1;
      }
    },
  },

  "hex/journey": {
    watches: 6,
    anyLeg: (warden) => ({ terrain: warden.any(["open", "difficult"]) }),
    rolls: [2, 12],
    actions: (model) => ["sleep", "guard", ...(isThere(model) ? [] : ["travel", "travel"])],
    waiting: ({ watch }) => (watch === 3 ? "guard" : "sleep"),
    rest(model, { die }) {
      for (const each of model.party) each.fatigue = Math.max(0, each.fatigue - die);
    },
    turn(model, { action, roll }) {
      const count = (each) => (each.day[action] = (each.day[action] ?? 0) + 1);
      const marched = model.party.filter((each) => count(each) >= 4 && action === "travel");
      tire(marched, Infinity);
      for (let left = Number(action === "travel"); left > 0 && !isThere(model);) {
        const cost = model.legs[model.leg].terrain === "open" ? 1 : 2;
        const spent = Math.min(left, (1 - model.progress) * cost);
        [left, model.progress] = [left - spent, model.progress + spent / cost];
        if (model.progress === 1) [model.leg, model.progress] = [model.leg + 1, 0];
      }
      if (roll === 2) tire(model.party, Infinity);
    },
    dayEnd(model) {
      for (const each of model.party) {
        eat(model, each);
        each.fatigue = Math.max(0, each.fatigue + (each.day.sleep >= 2 ? -1 : 1));
      }
    },
  },
};
const game = GAMES[JOURNEY_RULES.id];
const lengthOfLeg = (leg) => (game.weather ? lengthOf(leg) : 1);

function dawn(model, { sky }) {
  model.run = sky === 6 ? model.run + 1 : 0;
  Object.assign(model, {
    dawn: false,
    weather: model.run > 1 ? "Catastrophic" : game.weather[sky],
  });
}

function nextDay(model) {
  Object.assign(model, { date: model.date + 1, watch: 0, dawn: !!game.weather, day: {} });
  for (const each of model.party) each.day = {};
}

const EFFECTS = {
  dawn,
  turn(model, deed) {
    game.turn(model, deed);
    if (++model.watch < game.watches) return;
    game.dayEnd(model);
    nextDay(model);
  },
  rest(model, deed) {
    if (model.dawn) dawn(model, deed);
    game.rest(model, deed);
    nextDay(model);
  },
  setOut: (model, { legs }) =>
    Object.assign(model, { legs, leg: 0, progress: 0, length: lengthOfLeg(legs[0]) }),
  rations: (model, { by }) => (model.rations = Math.max(0, model.rations + by)),
  weather: (model, { weather }) => (model.weather = weather),
  party(model, { ids }) {
    model.party = ids.map((id) => model.party.find((each) => each.id === id) ?? newcomer(id));
  },
  route(model, { legs }) {
    const by = lengthOfLeg(legs[model.leg]) - lengthOfLeg(model.legs[model.leg]);
    Object.assign(model, {
      legs,
      length: Math.max(model.length + by, Math.floor(model.progress) + 1),
    });
  },
};

function modelOf(deeds) {
  const model = { date: 0, run: 0, weather: "", rations: 0, party: ["0", "1", "2"].map(newcomer) };
  nextDay(model);
  for (const deed of deeds) EFFECTS[deed.kind](model, deed);
  return model;
}

const changes = (deeds, deed) =>
  JSON.stringify(modelOf(deeds)) !== JSON.stringify(modelOf([...deeds, deed]));

function answerFor(deed) {
  return ({ text, dice, answers }) => {
    if (dice) return /Weather/.test(text) ? deed.sky : /Fatigue/.test(text) ? deed.die : deed.roll;
    return answers.includes(deed.how) ? deed.how : "Take 1 Fatigue";
  };
}

class Campaigner extends RandomWarden {
  /** One for each entry of every log, and one for each setting out. */
  deeds = [];
  undone = [];

  get model() {
    return modelOf(this.deeds);
  }

  deed(kind, more) {
    const sky = this.any([...Object.keys(game.weather ?? {}), 6]);
    const dice = { sky: Number(sky), roll: this.any(game.rolls), die: 1 + this.below(6) };
    return { kind, ...dice, how: this.any([TIME, FATIGUE]), ...more };
  }

  did(deed) {
    this.deeds = [...this.deeds, deed];
    this.undone = [];
  }

  edit(deed, edit) {
    if (changes(this.deeds, deed)) this.did(deed);
    this.tracker.edit(edit);
  }

  turn() {
    const { model } = this;
    const deed = this.deed(model.dawn ? "dawn" : "turn", { action: this.any(game.actions(model)) });
    this.did(deed);
    this.play(answerFor(deed), { action: deed.action, deeds: [] });
  }

  /** The same dice fall in every step of a wait or a rest. */
  several(isRest) {
    const [dice, count] = [this.deed(), 1 + this.below(isRest ? 3 : 7)];
    for (let left = count, joined = false; left; joined = true) {
      const { model } = this;
      const kind = isRest ? "rest" : model.dawn ? "dawn" : "turn";
      this.did({ ...dice, kind, joined, action: game.waiting(model) });
      left -= Number(kind !== "dawn");
    }
    if (isRest) this.tracker.play({ rest: true }, count);
    else this.tracker.wait(count);
    this.finish(answerFor(dice));
  }

  wait = () => this.several(false);
  rest = () => isThere(this.model) && this.several(true);

  setOut() {
    const legs = Array.from({ length: 2 + this.below(2) }, () => game.anyLeg(this));
    this.did({ kind: "setOut", legs });
    const state = carriedState(JOURNEY_RULES, this.state, { route: legs, values: {} });
    this.tracker.carryOn(state);
  }

  rations() {
    const by = this.below(12) - 3;
    this.edit({ kind: "rations", by }, { adds: { "": { rations: by } } });
  }

  weather() {
    const weather = game.weather && this.any(Object.values(game.weather));
    if (weather) this.edit({ kind: "weather", weather }, { values: { weather } });
  }

  party() {
    const ids = this.model.party.map(({ id }) => id).with(this.below(3), `${this.random.word()}`);
    this.edit({ kind: "party", ids }, { party: ids.map((id) => ({ id, name: id })) });
  }

  route() {
    const { legs: old, leg } = this.model;
    if (leg >= old.length) return;
    const ahead = old.map((each, index) => (index > leg ? game.anyLeg(this) : each));
    const legs = game.weather
      ? ahead.with(leg, { ...old[leg], distance: this.any(DISTANCES) })
      : ahead;
    const route = this.state.route.map((each, index) => ({ ...each, ...legs[index] }));
    this.edit({ kind: "route", legs, leg }, { way: { leg, route } });
  }

  back(count) {
    this.undone.push(this.deeds);
    this.deeds = this.deeds.slice(0, count);
  }

  undo() {
    if (this.deeds.length < 2) return;
    this.back(this.deeds.findLastIndex(({ joined }) => !joined));
    this.tracker.undoLast();
  }

  undoFrom() {
    const { length } = this.tracker.current.log;
    if (!length) return;
    const count = 1 + this.below(length);
    this.back(this.deeds.length - count);
    this.tracker.undo(length - count);
  }

  redo() {
    if (!this.undone.length) return;
    this.deeds = this.undone.pop();
    this.tracker.redo();
  }

  reload() {
    this.tracker = new Tracker(JOURNEY_RULES, () => {});
  }

  /** Changes a die of the weather or of a Watch, and plays what followed wherever it applies. */
  retype() {
    const { tracker } = this;
    const { log } = tracker.current;
    const index = this.below(log.length || 1);
    const at = this.deeds.length - log.length + index;
    const line = log[index]?.lines.find(({ typed }) => typed !== undefined);
    if (!line || this.deeds[at].kind === "rest") return;
    const [old, ...later] = this.deeds.slice(at);
    const { sky, roll } = this.deed();
    this.deeds = this.deeds.slice(0, at);
    this.did({ ...old, sky, roll });
    tracker.changeRoll(index, line.typed);
    this.finish(answerFor(this.deeds[at]));
    for (const deed of later) {
      const { model } = this;
      if (deed.kind === "rest" && !isThere(model)) break;
      const isTimed = ["dawn", "turn", "rest"].includes(deed.kind);
      if (!isTimed && ((deed.leg ?? model.leg) !== model.leg || !changes(this.deeds, deed)))
        continue;
      if (deed.kind === "turn" && !game.actions(model).includes(deed.action)) this.turn();
      else {
        this.did(deed);
        tracker.playAgain(false);
        this.finish(answerFor(deed));
      }
      this.compare();
    }
    tracker.change({ again: undefined });
  }

  compare() {
    const { state, model } = this;
    this.expect(
      "time",
      [state.day, state.watch, state.dawn],
      [model.date, model.watch, model.dawn],
    );
    const way = ({ leg, progress, length }) => (isThere(model) ? [leg] : [leg, progress, length]);
    this.expect("way", way(state), way(model));
    this.expect("rations", state.values.rations, model.rations);
    this.expect(
      "party",
      state.party.map(({ id, values }) => [id, values.fatigue, values.deprived ?? 0]),
      model.party.map(({ id, fatigue, deprived }) => [id, fatigue, deprived]),
    );
    if (!game.weather) return;
    const run = state.streaks[JOURNEY_RULES.reading.get("weather").table] ?? 0;
    this.expect("weather", [state.values.weather, run], [model.weather, model.run]);
    const { terrain } = model.legs[model.leg] ?? model.legs.at(-1);
    const felt = TERRAINS[Math.min(2, TERRAINS.indexOf(terrain) + Number(!!model.day.harder))];
    this.expect("ground", valueIn(JOURNEY_RULES, state, "terrain", state.party[0]), felt);
  }
}

const ACTIONS =
  `turn turn turn turn turn turn turn turn wait rest rest setOut rations rations weather
  party route undo undo undoFrom redo redo reload retype retype`.split(/\s+/);

globalThis.checkModel = (seed) => {
  const leg = game.weather ? { distance: "long", terrain: "tough" } : { terrain: "difficult" };
  const warden = new Campaigner(seed, `#${new URLSearchParams(leg)}&legs=2`);
  warden.did({ kind: "setOut", legs: [leg, leg] });
  for (let turn = 0; turn < 60; turn++) {
    const action = warden.any(ACTIONS);
    warden.history.push(action);
    warden[action]();
    warden.compare();
  }
};

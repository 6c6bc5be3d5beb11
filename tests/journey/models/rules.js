// Plays each shipped journey at random, beside what its rules pages say must follow.

const total = (state, name) => state.party.reduce((sum, { values }) => sum + values[name], 0);
const told = (lines, words) => lines.filter(({ text }) => text?.includes(words));
const namedIn = (lines, { name }) =>
  lines.some(({ text }) => new RegExp(`${name}[,:]|Everyone`).test(text));
const ofEach = (state, name) => state.party.map(({ values }) => values[name]);
const optionsOf = (name) => JOURNEY_RULES.choice.get(name).options.map((each) => each.name);

function drink(warden) {
  const member = warden.below(3);
  const before = warden.state;
  const water = ofEach(before, "water");
  if (!water[member]) return;
  warden.tracker.play({ free: { action: "drink", member } });
  warden.finish(({ dice }) => {
    warden.expect("die", dice.text, `d${2 + 2 * water[member]}`);
    const roll = 1 + warden.below(4);
    if (roll <= 2 + before.values.heat_wave) water[member]--;
    return roll;
  });
  const { state } = warden;
  warden.expect(
    "a drink",
    [ofEach(state, "water"), state.watch, state.dawn],
    [water, before.watch, before.dawn],
  );
}

function bdpDay(warden) {
  const counts = {};
  for (const name of ["rations", "meat", "greens", "heat_wave"]) counts[name] = warden.below(2);
  counts[warden.any(["rations", "meat", "greens"])] = warden.below(6);
  warden.tracker.edit({ sets: { "": counts } });
  warden.play(() => 1);
  const restored = [];
  for (let watch = 0; watch < 3; watch++) {
    drink(warden);
    const choices = { meal: warden.any(optionsOf("meal")), sleep: warden.any(optionsOf("sleep")) };
    const deeds = [{ action: "camp", task: "morale", who: "0" }];
    const lines = warden.play(() => 6, { action: "camp", deeds, choices });
    const { values, party } = warden.state;
    if (choices.meal !== "none" && told(lines, "nothing to eat").length) {
      warden.expect("food left by the hungry", values.rations + values.meat + values.greens, 0);
    }
    restored.push(...told(lines, "ability point"));
    for (const member of party) {
      warden.expect("WIL", namedIn(told(lines, "restores 1 WIL"), member), !member.values.deprived);
      warden.expect(
        "ability points",
        restored.filter((line) => namedIn([line], member)).length < 2,
        true,
      );
    }
  }
}

function cairnDay(warden) {
  const TERRAIN = ["Easy", "Tough", "Perilous"];
  const [ENVIRONMENT, LOSS] = [3, 4];
  const rations = warden.below(8);
  const { leg, route } = warden.state;
  warden.tracker.edit({ sets: { "": { rations } }, way: { leg, route, delay: 8 } });
  const isInclement = warden.below(2) === 1;
  warden.play(() => (isInclement ? 5 : 1));
  let { length } = warden.state;
  let ground = optionsOf("terrain").indexOf(warden.state.route[0].terrain);
  // The step that the weather has added, and whether it is still to come.
  let [step, isDue] = [0, isInclement];
  for (let watch = 0; watch < 2; watch++) {
    const { progress, values } = warden.state;
    if (isDue && !values.lost) {
      [step, isDue] = [Number(ground < 2), false];
      length += step;
    }
    warden.play(({ text, dice, answers }) => {
      if (dice)
        return text.includes("Lost") ? 1 + warden.below(6) : warden.any([ENVIRONMENT, LOSS]);
      if (answers.includes("The terrain")) return "The terrain";
      if (!answers.includes("Tough")) return "1 Fatigue each";
      const [next, felt] = [warden.below(3), ground + step];
      if (next > ground) step = 0;
      length += next + step - felt;
      ground = next;
      return TERRAIN[next];
    });
    const { state } = warden;
    warden.expect(
      "the way",
      [state.length, state.route[0].terrain, state.progress],
      [length, TERRAIN[ground].toLowerCase(), progress + 1 - values.lost],
    );
  }
  warden.play(() => LOSS);
  warden.expect("hungry", total(warden.state, "deprived"), Math.max(0, 3 - rations));
  warden.expect("rations", warden.state.values.rations, Math.max(0, rations - 6));
}

function hexDay(warden) {
  const [EXHAUSTION, REPRIEVE] = [2, 12];
  for (let watch = 0; watch < 6; watch++) {
    const [extreme, fortified, might] = [warden.below(2), warden.below(2), 3 + warden.below(16)];
    const each = { might, fatigue: 0 };
    warden.tracker.edit({ sets: { "": { extreme, fortified }, 0: each, 1: each, 2: each } });
    const isExposed = extreme && !fortified;
    let fatigue = isExposed && warden.state.values.resting ? 3 : 0;
    warden.play(
      ({ text, dice, adds }) => {
        if (!dice) return "Rest next Watch";
        if (text.includes("Hazard")) return warden.any([EXHAUSTION, REPRIEVE]);
        const roll = 1 + warden.below(20);
        warden.expect("what is added", adds, { by: might, title: "Might" });
        fatigue += Number(roll + might < 20);
        return roll;
      },
      { action: "guard" },
    );
    // A day of nothing but Guard ends with too little sleep.
    warden.expect("Fatigue", total(warden.state, "fatigue"), fatigue + (watch === 5 ? 3 : 0));
  }
}

globalThis.checkModel = (seed) => {
  const [address, playDay] = {
    "bdp/journey": ["#season=summer", bdpDay],
    "cairn/journey": ["#path=trail&mounts=yes", cairnDay],
    "hex/journey": ["#legs=3", hexDay],
  }[JOURNEY_RULES.id];
  const warden = new RandomWarden(seed, address);
  for (let day = 0; day < 4; day++) playDay(warden);
};

// A plan, as the page's address holds it: #distance=long,short&path=trail&season=fall

const MOST_LEGS = 100;

/**
 * A route's choice lists an option for each leg; its last goes for any further legs.
 * @param {Rules} rules
 * @param {string} hash
 * @returns {{plan: Plan, faults: string[], isGiven: boolean}}
 */
function readPlan(rules, hash) {
  const asName = (/** @type {string} */ text) =>
    text
      .trim()
      .toLowerCase()
      .replace(/[-\s]+/g, "_");
  const given = new Map(
    [...new URLSearchParams(hash.slice(1))].map(([name, text]) => [asName(name), text.split(",")]),
  );
  /** @type {Set<string>} */
  const faults = new Set();
  const pick = (/** @type {Choice[]} */ choices, index = 0) =>
    Object.fromEntries(
      choices.flatMap(({ name, title, options }) => {
        const value = nearest(given.get(name) ?? [""], index);
        const option = named(options, asName(value));
        if (value && !option) {
          faults.add(say("journey.bad_address", { value, title, option: options[0].title }));
        }
        return value ? [[name, (option ?? options[0]).name]] : [];
      }),
    );

  const choices = choicesIn(rules, "route");
  const listed = choices.map(({ name }) => given.get(name)?.length ?? 1);
  const count = Math.max(1, ...listed, Number(given.get("legs")) || 1);
  if (count > MOST_LEGS) faults.add(say("journey.too_many_legs", { most: MOST_LEGS }));
  const route = Array.from({ length: Math.min(count, MOST_LEGS) }, (_, leg) => pick(choices, leg));
  const others = choicesIn(rules, "setup", "assumptions");
  const defaults = Object.fromEntries(others.map(({ name, options }) => [name, options[0].name]));
  const values = { ...defaults, ...pick(others) };
  const state = startState(rules, { route, values }, [""]);
  for (const [leg, options] of route.entries()) suitLeg(rules, state, leg, Object.keys(options));
  const isGiven = rules.choices.some(({ name }) => given.has(name)) || given.has("legs");
  return { plan: { route: state.route, values }, faults: [...faults], isGiven };
}

/**
 * @param {Rules} rules
 * @param {Plan} plan
 */
function planAddress(rules, { route, values }) {
  const choices = choicesIn(rules, "route");
  const pairs = [
    ...choices.map(({ name }) => [name, ...route.map((leg) => leg[name])]),
    ...(choices.length ? [] : [["legs", route.length]]),
    ...Object.entries(values),
  ];
  const encoded = pairs.map((pair) => pair.map(encodeURIComponent));
  return `#${encoded.map(([name, ...options]) => `${name}=${options}`).join("&")}`;
}

/**
 * Moves each choice of a leg to an option that suits the others.
 * @param {Rules} rules
 * @param {State} state
 * @param {number} leg
 * @param {string[]} kept The choices that were made on purpose.
 */
function suitLeg(rules, state, leg, kept) {
  for (const { name, options } of choicesIn(rules, "route")) {
    const suited = options.filter(({ suits }) => holds(rules, state, suits, state.party[0], leg));
    if (suited.length && !kept.includes(name) && !named(suited, state.route[leg][name])) {
      choose(rules, state, name, suited[0].name, leg);
    }
  }
}

/**
 * The legs or hexes from `first` on, to change, add to and remove.
 * @param {string} key
 * @param {Rules} rules
 * @param {State} state Changed by the fields.
 * @param {number} first
 * @param {() => void} changed
 */
function routeFields(key, rules, state, first, changed) {
  const legs = state.route.map((options, leg) => {
    const title = say(`journey.${rules.kind}_leg`, { number: leg + 1 });
    const fields = choicesIn(rules, "route").map((choice, index, all) =>
      choiceField(`${key}-${choice.name}-${leg}`, choice, options[choice.name], (option) => {
        choose(rules, state, choice.name, option, leg);
        // Only the choices after it follow suit, so that any combination can be reached.
        suitLeg(
          rules,
          state,
          leg,
          all.slice(0, index + 1).map(({ name }) => name),
        );
        changed();
      }),
    );
    const remove = () => {
      state.route = state.route.toSpliced(leg, 1);
      changed();
      keyed(`${key}-add`)?.focus();
    };
    const isFixed =
      state.route.length === 1 || leg < state.leg || (leg === state.leg && state.progress > 0);
    const label = { class: "remove", "aria-label": say("journey.remove", { name: title }) };
    return element(
      "div",
      { class: `leg ${rules.kind}`, role: "group", "aria-label": title },
      (state.route.length > 1 || rules.kind === "hexcrawl") && element("h3", {}, title),
      box("settings", ...fields),
      !isFixed && pushButton(`${key}-remove-${leg}`, "×", remove, label),
    );
  });
  const add = () => {
    state.route = [...state.route, nearest(state.route, Infinity)];
    changed();
  };
  const disabled = state.route.length >= MOST_LEGS + first;
  return card(
    say(`journey.${rules.kind}_route`),
    ...legs.slice(first),
    pushButton(`${key}-add`, say(`journey.${rules.kind}_add`), add, { disabled }),
  );
}

/**
 * @param {string} key
 * @param {Rules} rules
 * @param {State} state Changed by the fields.
 * @param {Choice["section"]} section
 * @param {() => void} changed
 */
function choiceFields(key, rules, state, section, changed) {
  return choicesIn(rules, section).map((choice) =>
    choiceField(`${key}-${choice.name}`, choice, state.values[choice.name], (option) => {
      choose(rules, state, choice.name, option);
      changed();
    }),
  );
}

// Plays journeys of 30 Watches, one after another, through the tracker of the page that is open.

globalThis.playYear = (journeys) => {
  const rules = JOURNEY_RULES;
  const address = "#distance=long&path=trail&terrain=tough,easy,perilous,tough&legs=8";
  const { plan } = readPlan(rules, crawlOf(rules).legsAreAreas ? "#legs=16" : address);
  const first = startState(rules, plan, ["Ash", "Bo", "Cy", "Dag"]);
  const tracker = new Tracker(rules, () => {});
  for (let number = 1; number <= journeys; number++) {
    const [name, next] = [`Journey ${number}`, planOf(rules, first)];
    if (number === 1)
      tracker.startCampaign("A year", {
        ...startState(
          rules,
          next,
          first.party.map((m) => m.name),
        ),
        name,
      });
    else tracker.carryOn({ ...carriedState(rules, tracker.current.state, next), name });
    tracker.edit({ sets: { "": { rations: 40 } } });
    while ((tracker.current.state.turn ?? 0) < 30) {
      if (tracker.current.attempt) tracker.answer(0);
      else tracker.go();
    }
  }
};

// Two hidden journeys that differ only in length must look the same until the shorter one ends.

const ROUTES = {
  "bdp/journey": ["distance=medium&path=trail", "distance=long,short&path=trail&ascending=yes"],
  "cairn/journey": ["distance=medium&path=trail", "distance=long,long&path=trail&vast=vast"],
  "hex/journey": ["terrain=open,difficult", "terrain=open,difficult,open,difficult"],
};

/** All that the players could see after each step, until the party arrives. */
function sights(seed, address) {
  localStorage.clear();
  const warden = new RandomWarden(seed, `#${address}`);
  const { tracker } = warden;
  const packed = { ...warden.state, packed: true };
  packed.values = { ...packed.values, rations: 10 * address.length };
  tracker.change({ state: packed });
  playersView.set(true);
  const seen = [];
  while (seen.length < 14) {
    warden.play(warden.anyAnswer);
    if (hasArrived(warden.state) || (JOURNEY_RULES.kind === "pointcrawl" && warden.state.leg))
      break;
    const views = [nowView(tracker), turnView(tracker), partyView(tracker), logView(tracker)];
    startCorrecting(tracker, false);
    views.push(formView(tracker, tracker.draft));
    seen.push(
      views.map((view) => view.outerHTML).join("") +
        chronicleMarkdown("", chronicleOf(tracker.store, tracker.campaign, true)),
    );
  }
  return seen;
}

globalThis.checkModel = (seed) => {
  const [short, long] = ROUTES[JOURNEY_RULES.id].map((address) => sights(seed, address));
  if (!short.length) throw new Error(`${seed}: nothing was seen`);
  for (const [step, sight] of short.entries()) {
    if (sight === long[step]) continue;
    const at = sight.split("").findIndex((letter, index) => letter !== long[step]?.[index]);
    throw new Error(`${seed}, step ${step}: ${sight.slice(at - 80, at + 80)}`);
  }
};

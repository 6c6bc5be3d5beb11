// What lasts from page to page: the dice, choices, streaks, draws and the log.

const LOG_LENGTH = 200;
const LOG_CHARACTERS = 300_000;
const PARTS_LOGGED = 300;

const sitting = {
  seed: "",
  chance: new Chance(),
  memory: freshMemory(),
  /** @type {Record<string, string>} */
  choices: {},
  /** @type {RollResult[]} Oldest first. */
  log: [],
};

const storedSitting = new Stored("sitting", 1, ({ seed, state, drawn, runs, choices }) => {
  expectStored(typeof seed === "string" && state.length === 4 && state.every(Number.isInteger));
  expectStored(Object.values(choices).every((option) => typeof option === "string"));
  const memory = freshMemory();
  for (const [pile, rows] of drawn) memory.drawn.set(pile, new Set(rows));
  for (const [table, run] of runs) memory.runs.set(table, Number(run) || 0);
  const chance = seed ? Object.assign(new Chance(), { state }) : sitting.chance;
  return { seed, chance, memory, choices: { ...choices } };
});

const storedLog = new Stored("log", 1, (/** @type {RollResult[]} */ log) => {
  for (const { request, parts, faces = [], run = [] } of log.flatMap(rollsIn)) {
    expectStored(
      (request.table || request.dice?.terms) && [parts, faces, run].every(Array.isArray),
    );
  }
  expectStored(log.every((entry) => typeof entry === "object"));
  return log;
});

function loadSitting() {
  Object.assign(sitting, storedSitting.read());
  sitting.log = storedLog.read() ?? sitting.log;
  showSitting();
}

function saveSitting() {
  const { seed, chance, memory, choices } = sitting;
  const drawn = [...memory.drawn].map(([pile, rows]) => [pile, [...rows]]);
  storedSitting.write({ seed, state: chance.state, drawn, runs: [...memory.runs], choices });
  let room = LOG_CHARACTERS;
  const fitting = [...sitting.log]
    .reverse()
    .filter((entry) => (room -= JSON.stringify(entry).length) > 0);
  storedLog.write(fitting.reverse());
  showSitting();
}

function showSitting() {
  for (const controls of TABLE_CONTROLS) controls.refresh();
  showLog();
}

/**
 * A roll and every roll within it, in reading order.
 * @param {RollResult} result
 */
function rollsIn(result) {
  return [...walkResult(result)].flatMap(([part]) => (typeof part === "string" ? [] : [part]));
}

let turns = Promise.resolve();

/**
 * Changes to the sitting happen one at a time, since a roll may have to wait for a table.
 * @param {() => unknown} change
 */
function inTurn(change) {
  turns = turns.then(change).then(saveSitting).catch(showRefusal);
}

/** @param {unknown} error */
function showRefusal(error) {
  if (error instanceof Refusal) announce(error.message);
  else reportError(error);
}

/**
 * @param {RollRequest} request
 * @param {Throw[]} [given]
 */
async function rollLoading(request, given) {
  const steps = new Roller(TABLES, sitting.chance, sitting.memory).steps(request, given);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    await loadHome(step.value.home ?? "");
  }
}

/**
 * Rolls, shows and logs.
 * @param {RollRequest} request
 * @param {Throw[]} [given]
 */
function play(request, given) {
  inTurn(async () => {
    const result = await rollLoading({ ...request, choices: sitting.choices }, given);
    showResult(result);
    sitting.log = [...sitting.log.slice(1 - LOG_LENGTH), loggable(result)];
  });
}

/**
 * A roll of very many parts is logged as its text alone.
 * @param {RollResult} result
 */
function loggable(result) {
  return rollsIn(result).length > PARTS_LOGGED
    ? { ...result, parts: [resultText(result)] }
    : result;
}

/**
 * Starts afresh, as each call of `wardenpress roll --seed` does. No seed is true chance.
 * @param {string} seed
 */
function setSeed(seed) {
  inTurn(() => {
    Object.assign(sitting, { seed, chance: new Chance(seed || undefined) });
    if (seed) forget(() => true);
  });
}

/**
 * Ends streaks and puts drawn rows back. Logged rolls stop counting toward them.
 * @param {(table: string) => boolean} isMeant
 */
function forget(isMeant) {
  for (const kept of [sitting.memory.drawn, sitting.memory.runs]) {
    for (const key of kept.keys()) if (isMeant(key.split("\n")[0])) kept.delete(key);
  }
  for (const roll of sitting.log.flatMap(rollsIn)) {
    if (isMeant(roll.request.table ?? "")) roll.run = roll.pile = undefined;
  }
}

// A project's own script, which uses the names that all scripts share.

const tideDice = parseDice("3d6+1");
const tideThrow = new Chance("tide").throw(tideDice);

findAll("footer")[0].append(
  element("p", {}, say("saltmere.thanks", { name: `tide ${tideThrow.total}` })),
  element("a", { href: siteAddress("tide-times.txt") }, "Tide times"),
  element("button", { onclick: () => showNotice(`Logged: ${sitting.log.length}`) }, "Count"),
  element("button", { onclick: () => play({ dice: tideDice }) }, "Roll the tide"),
);

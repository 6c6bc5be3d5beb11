// Shows only the PDFs for the chosen paper, and remembers it for every Print page.

import { storedPaper } from "../backup/things/paper.js";

const ON_LETTER = /-(US|CA|MX|PH)$/i;

const papers = [
  .../** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll("input[name=paper]")),
];

function showChosenPaper() {
  const likely = ON_LETTER.test(navigator.language) ? "letter" : "a4";
  const named = (/** @type {unknown} */ name) => papers.find((each) => each.value === name);
  show(named(storedPaper.read()) ?? named(likely) ?? papers[0]);
}

/** @param {HTMLInputElement} paper */
function show(paper) {
  paper.checked = true;
  for (const each of document.querySelectorAll("[data-paper]"))
    each.toggleAttribute("hidden", each.getAttribute("data-paper") !== paper.value);
}

for (const paper of papers)
  paper.addEventListener("change", () => {
    storedPaper.write(paper.value);
    show(paper);
  });

if (papers.length) {
  showChosenPaper();
  // Another Print page may have changed it before the reader came Back.
  addEventListener("pageshow", showChosenPaper);
}

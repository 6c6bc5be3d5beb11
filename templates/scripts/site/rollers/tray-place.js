// Keeps the tray off the rows that a roll has lit.

const GAP = 8;

/**
 * The tray moves to the top of the window, so that the pressed button stays under the finger. If
 * it would cover something there too, or its own button was pressed, the page scrolls instead.
 * @param {HTMLElement} tray
 * @param {HTMLElement[]} rows
 * @param {boolean} staysPut
 */
export function keepRowsClear(tray, rows, staysPut) {
  const covered = (/** @type {Element[]} */ all) => {
    const { top, right, bottom, left } = tray.getBoundingClientRect();
    return all
      .map((each) => each.getBoundingClientRect())
      .find((box) => box.bottom > top && box.top < bottom && box.right > left && box.left < right);
  };
  if (!staysPut) {
    tray.classList.remove("high");
    if (!covered(rows)) return;
    tray.classList.add("high");
    const roller = rows[0].closest(".table")?.querySelector(".roller form");
    tray.classList.toggle("high", !covered(roller ? [roller, ...rows] : rows));
  }
  const [row, box] = [covered(rows), tray.getBoundingClientRect()];
  if (!row) return;
  const top = tray.matches(".high") ? row.top - box.bottom - GAP : row.bottom - box.top + GAP;
  scrollBy({ top, behavior: "instant" });
}

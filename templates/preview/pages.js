// Shows the pages of a PDF, and swaps them in place after each save.

(() => {
  /** @param {string} selector */
  const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
  const [pages, status, problems] = ["#pages", "[role=status]", "#problems"].map(find);
  const list = /** @type {HTMLSelectElement} */ (find("select"));
  // This page also stands in for a PDF that could not be made, at that PDF's own address.
  const path = location.pathname.replace(/^\/(__preview\/)?/, "");
  const PIXELS_IN_A_POINT = 96 / 72;
  let isBusy = false;
  let isDue = false;

  /** @param {{urls: string[], version: string, sizes: number[][], problems: string[]}} pdf */
  function show(pdf) {
    const name = decodeURIComponent(path);
    if (!name && pdf.urls.length) return location.replace(addressOf(pdf.urls[0]));
    // A PDF that has gone was most likely renamed to one that is new, on the same paper.
    const known = [...list.options].map((option) => option.value);
    const added = known.length && !pdf.urls.includes(name) ? pdf.urls.filter((url) => !known.includes(url)) : [];
    const renamed = added.find((url) => url.split("-").pop() === name.split("-").pop()) ?? added[0];
    if (renamed) return location.replace(addressOf(renamed));
    list.replaceChildren(
      ...pdf.urls.map((url) => new Option(url.replace("print/", ""), url, false, url === name)),
    );
    problems.textContent = pdf.problems.join("\n\n");
    if (!pdf.version) {
      status.textContent = "This PDF cannot be made.";
      return;
    }
    while (pages.children.length > pdf.sizes.length) pages.lastChild?.remove();
    pdf.sizes.forEach(([width, height], index) => {
      const image = pages.querySelectorAll("img")[index] ?? pages.appendChild(new Image());
      image.loading = "lazy";
      image.alt = `Page ${index + 1}`;
      image.width = width * PIXELS_IN_A_POINT;
      image.height = height * PIXELS_IN_A_POINT;
      image.src = `/__preview/page/${pdf.version}/${index}.png`;
    });
    pages.classList.remove("outdated");
    status.textContent = pdf.sizes.length === 1 ? "1 page" : `${pdf.sizes.length} pages`;
  }

  /** @param {string} url */
  function addressOf(url) {
    return `/__preview/${url.split("/").map(encodeURIComponent).join("/")}`;
  }

  // Saves that come while it is being typeset need only one more round between them.
  async function update() {
    isDue = true;
    if (isBusy) return;
    isBusy = true;
    while (isDue) {
      isDue = false;
      status.textContent = "Typesetting…";
      pages.classList.add("outdated");
      try {
        show(await (await fetch(`/__preview/about/${path}`)).json());
      } catch {
        status.textContent = "No answer. See the terminal where wardenpress serve runs.";
      }
    }
    isBusy = false;
  }

  find("#open").setAttribute("href", `/${path}`);
  list.onchange = () => location.assign(addressOf(list.value));
  document.addEventListener("preview-built", (event) => {
    event.preventDefault();
    update();
  });
  update();
})();

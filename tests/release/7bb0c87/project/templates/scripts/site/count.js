addEventListener("load", () => {
  document.querySelector("main").append(element("p", {}, `Tables on this page: ${TABLES.size}`));
});

// Filtering the articles by label and by kind of error.

let chosen = { label: "", verdicts: null };

function filterArticle(article) {
  const { label, verdicts } = chosen;
  const isFiltered = Boolean(label || verdicts);
  const hasVerdict = (each) => !verdicts || verdicts.some((verdict) => each.classList.contains(verdict));
  const hasLabel = (mark) => !label || pieces(article, mark)[0].dataset.label === label;
  const kept = new Set();
  for (const piece of all(article, ".mark")) {
    const isKept = hasLabel(piece.dataset.mark) && hasVerdict(piece);
    piece.classList.toggle("off", !isKept);
    piece.classList.toggle("picked", isKept && isFiltered);
    if (piece.hasAttribute("tabindex")) piece.tabIndex = isKept ? 0 : -1;
    if (isKept) kept.add(piece.dataset.mark);
  }
  const rows = all(article, "tr[data-trigger]");
  for (const row of rows) {
    const links = all(row, "[data-argument]");
    const isKept = (link) => hasLabel(link.dataset.argument) && hasVerdict(link);
    const holdsName = (link) => link.dataset.names?.split(" ").some((mark) => kept.has(mark));
    // What the filter leaves out stays as context, without its errors.
    for (const link of links) link.classList.toggle("off", !isKept(link));
    row.cells[0].classList.toggle("off", !kept.has(row.dataset.trigger));
    row.hidden = !kept.has(row.dataset.trigger) && !links.some((link) => isKept(link) || holdsName(link));
  }
  const hasRows = rows.some((row) => !row.hidden);
  article.querySelector(".events")?.toggleAttribute("hidden", !hasRows);
  article.hidden = isFiltered && !kept.size && !hasRows;
}

function filterArticles() {
  const { label, verdict } = valuesOf(byId("filters"));
  if (label === chosen.label && verdict === chosen.verdicts?.join(" ")) return;
  pin(null);
  chosen = { label, verdicts: verdict?.match(/\w+/g) };
  [...drawn.keys()].forEach(filterArticle);
  if (label || verdict) drawAll();
  byId("counts").value = byId("label").selectedOptions[0].dataset.counts ?? "";
  byId("nothing").hidden = !(label || verdict) || articles.some((article) => !article.hidden);
}

byId("filters").addEventListener("change", () => {
  remember({ ...valuesOf(byId("filters")), article: "" });
  filterArticles();
  scrollTo(0, 0);
  main.querySelector("article:not([hidden]) .picked")?.scrollIntoView({ block: "nearest" });
});

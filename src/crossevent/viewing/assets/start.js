// Showing what the address asks for.

const hasHappenings = data.happenings.length > 0;

function showAddress() {
  const view = hasHappenings && address().get("view") !== "articles" ? "happenings" : "articles";
  for (const button of all(document, "#views button")) button.ariaPressed = button.value === view;
  byId("articles").hidden = view !== "articles" || !articles.length;
  byId("happenings")?.toggleAttribute("hidden", view !== "happenings");
  if (view === "happenings") {
    fillFromAddress(byId("search"));
    return showHappenings();
  }
  fillFromAddress(byId("filters"));
  filterArticles();
  const wanted = articles[Number(address().get("article")) - 1];
  // Those above it are drawn too, or it would move down as they appear.
  if (wanted) articles.slice(0, articles.indexOf(wanted) + 1).forEach(draw);
  articles.filter((article) => !article.hidden).forEach(draw);
  drawGradually();
  wanted?.scrollIntoView();
}

if (hasHappenings) startHappenings();
byId("views")?.addEventListener("click", ({ target }) => {
  remember({ view: target.value === "articles" ? "articles" : "", article: "" }, { isStep: true });
  showAddress();
});
addEventListener("popstate", showAddress);
addEventListener("beforeprint", () => {
  if (!byId("articles").hidden) return drawAll();
  limit = Infinity;
  if (hasHappenings) drawTable();
});
showAddress();

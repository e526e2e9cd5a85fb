// The events of one person, place or organisation, in every article.

const MOST_LISTED = 500;

function eventsOf(person, number) {
  const article = articles[number];
  const marks = all(article, `[data-person="${person}"]`).map((piece) => piece.dataset.mark);
  const names = (link) => link.dataset.names?.split(" ").some((mark) => marks.includes(mark));
  const rows = marks.length ? all(article, "tr[data-trigger]") : [];
  return rows.filter((row) => all(row, "li").some(names)).map((row) => ({ number, row }));
}

function describeEvent({ number, row }) {
  const { id, title, date, language } = data.articles[number];
  const open = () => {
    byId("person").close();
    goToArticle(number, row.dataset.trigger);
  };
  return element(
    "li",
    { className: row.className.replace(/\b(lit|chained)\b/g, "") },
    element("p", {}, element("b", {}, row.cells[0].firstChild.cloneNode(true)), " ", [...row.cells[1].cloneNode(true).childNodes]),
    row.querySelector("ul").cloneNode(true),
    element("button", { className: "link", lang: language, onclick: open }, title || id),
    element("small", {}, date),
  );
}

function showPerson(person) {
  const selector = `data-person="${person}"`;
  const isThere = (article) => drawn.has(article) || article.textContent.includes(selector);
  const numbers = [...articles.keys()].filter((number) => isThere(articles[number]));
  for (const number of numbers) draw(articles[number]);
  const spellings = [...new Set(all(main, `[${selector}]`).map((piece) => piece.textContent))];
  spellings.sort((one, other) => other.length - one.length);
  const events = numbers.flatMap((number) => eventsOf(person, number));
  const others = spellings.length > 1 ? `Also as ${spellings.slice(1, 6).join(", ")}. ` : "";
  const rest = events.length > MOST_LISTED ? `; these are the first ${MOST_LISTED}` : "";
  byId("person-name").textContent = spellings[0];
  byId("person").querySelector("p").textContent = `${others}In ${counted(events.length, "event")}${rest}.`;
  byId("person").querySelector("ol").replaceChildren(...events.slice(0, MOST_LISTED).map(describeEvent));
  byId("person").showModal();
}

// A click on the backdrop has the dialog itself as its target.
byId("person").addEventListener("click", ({ target, offsetX }) => {
  if (target === byId("person") && offsetX < 0) target.close();
});

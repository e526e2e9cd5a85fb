// Drawing the articles, and lighting up their events.

const main = document.querySelector("main");
const articles = all(main, "article");

// Each drawn article's elements by mark, since a long chain cannot search its article for each
// mention. A mark that overlaps another is drawn as several pieces.
const drawn = new Map();
const pieces = (article, mark) => drawn.get(article)[mark];

function draw(article) {
  if (drawn.has(article)) return;
  if (article.hidden) article.innerHTML = article.firstElementChild.textContent;
  drawn.set(article, []);
  const linked = new Set(all(article, "[data-argument]").map((link) => link.dataset.argument));
  for (const piece of all(article, "[data-mark]")) {
    (drawn.get(article)[piece.dataset.mark] ??= []).push(piece);
    // No trigger lights up an argument that has no event, so such a one always shows its role.
    if (piece.matches(".arguments") && !linked.has(piece.dataset.mark)) piece.classList.add("loose");
  }
  filterArticle(article);
}

const drawAll = () => articles.forEach(draw);

// A few at a time, so that the page answers meanwhile.
function drawGradually() {
  const deadline = performance.now() + 30;
  for (const article of articles) {
    if (performance.now() > deadline && !drawn.has(article)) return void setTimeout(drawGradually, 20);
    draw(article);
  }
}

// The event that is lit is the one that was clicked, or else under the pointer, or else focused.

const eventAt = (target) => target?.closest("main tr[data-trigger], main .triggers") ?? null;
const focused = () => eventAt(document.activeElement);
const triggerOf = (row) => pieces(row.closest("article"), row.dataset.trigger)[0];
let shown = null;
let pinned = null;

function rowsOf(source) {
  if (source.matches("tr")) return [source];
  return all(source.closest("article"), `tr[data-trigger="${source.dataset.mark}"]`);
}

function chainOf(row) {
  if (!row.dataset.chain) return [row];
  return all(row.closest("article"), `tr[data-chain="${row.dataset.chain}"]`);
}

function light(source) {
  if (source === shown) return;
  if (shown) darken(shown.closest("article"));
  shown = source;
  if (!source) return;
  const article = source.closest("article");
  const rows = rowsOf(source);
  for (const row of rows.flatMap(chainOf).filter((each) => !rows.includes(each))) {
    for (const each of [row, ...pieces(article, row.dataset.trigger)]) each.classList.add("chained");
  }
  const links = rows.flatMap((row) => all(row, "[data-argument]"));
  const marks = [rows[0].dataset.trigger, ...links.map((link) => link.dataset.argument)];
  for (const each of [...rows, ...marks.flatMap((mark) => pieces(article, mark))]) {
    each.classList.add("lit");
  }
  flagRoles(article, links);
}

function darken(article) {
  for (const each of all(article, ".lit, .chained")) each.classList.remove("lit", "chained");
  for (const flag of all(article, ".flag")) flag.remove();
}

// Roles float above their arguments, so that the text does not move under the pointer.
function flagRoles(article, links) {
  const text = article.querySelector(".text");
  const frame = text.getBoundingClientRect();
  const places = [...new Map(links.map((link) => [link.dataset.argument, link])).values()]
    .map((link) => ({ link, box: pieces(article, link.dataset.argument)[0].getClientRects()[0] }))
    .filter(({ box }) => box)
    .sort((one, other) => one.box.left - other.box.left);
  const taken = [];
  for (const { link, box } of places) {
    const flag = text.appendChild(element("span", { className: `flag ${link.className}` }));
    flag.dataset.tag = link.querySelector(".role").textContent;
    const onLine = taken.filter(({ top }) => Math.abs(top - box.top) < flag.offsetHeight);
    const left = Math.max(box.left, ...onLine.map(({ right }) => right + 2));
    flag.style.left = `${left - frame.left}px`;
    flag.style.top = `${box.top - frame.top}px`;
    taken.push({ top: box.top, right: left + flag.offsetWidth });
  }
}

function pin(source) {
  pinned = source;
  source?.focus();
  light(source);
}

function goToNextMention(row) {
  const chain = chainOf(row);
  const next = chain[(chain.indexOf(row) + 1) % chain.length];
  pin(next.hidden ? triggerOf(next) : next);
  next.querySelector(".chain").focus();
}

// Not `pointerover`, which also fires when the keyboard scrolls the page under a resting pointer.
document.addEventListener("pointermove", ({ target }) => light(pinned ?? eventAt(target) ?? focused()));
document.documentElement.addEventListener("pointerleave", () => light(pinned ?? focused()));
main.addEventListener("focusin", ({ target }) => light(pinned ?? eventAt(target)));
main.addEventListener("focusout", () => light(pinned));

function activate(target) {
  const mark = target.closest(".triggers, .entities");
  const source = eventAt(target);
  if (mark?.matches("[data-person]")) showPerson(mark.dataset.person);
  else if (target.closest(".chain")) goToNextMention(source);
  else if (source?.matches("tr")) pin(triggerOf(source));
  else pin(source && pieces(source.closest("article"), source.dataset.mark)[0]);
}

main.addEventListener("click", ({ target }) => getSelection().isCollapsed && activate(target));
document.addEventListener("keydown", (press) => {
  const { target, key } = press;
  if (key === "Tab" || key === "Escape") pinned = null;
  if (key === "Escape" && shown) {
    focused()?.blur();
    light(null);
  }
  if ((key === "Enter" || key === " ") && target.matches("main :is(tr, .mark)")) {
    press.preventDefault();
    if (target.matches(".triggers")) pin(rowsOf(target)[0]);
    else activate(target);
  }
});
addEventListener("resize", () => {
  const source = shown;
  light(null);
  light(source);
});

function goToArticle(number, mark = null) {
  remember({ view: "articles", article: String(number + 1), label: "", verdict: "" }, { isStep: true });
  showAddress();
  if (mark !== null) pin(pieces(articles[number], mark)[0]);
}

function listArticles() {
  const items = data.articles.map(({ id, title, date, language }, number) =>
    element(
      "li",
      {},
      element("button", { className: "link", lang: language, onclick: () => goToArticle(number) }, title || id),
      element("small", {}, [date, language].filter(Boolean).join(" · ")),
    ),
  );
  byId("list").querySelector("ol").replaceChildren(...items);
}

byId("list")?.addEventListener("toggle", listArticles, { once: true });

"use strict";

const all = (root, selector) => [...root.querySelectorAll(selector)];
const main = document.querySelector("main");

// Each article's elements by mark, since a long chain cannot search its article for each mention.
// A mark that overlaps another is drawn as several pieces.
const drawn = new Map(all(main, "article").map((article) => [article, []]));
for (const [article, byMark] of drawn) {
  for (const piece of all(article, "[data-mark]")) (byMark[piece.dataset.mark] ??= []).push(piece);
}
const pieces = (article, mark) => drawn.get(article)[mark];

// Lighting up an event: the one under the pointer, or else the one with the keyboard's focus.

const eventAt = (element) => element?.closest("main tr[data-trigger], main .triggers") ?? null;

function rowsOf(source) {
  if (source.matches("tr")) return [source];
  return all(source.closest("article"), `tr[data-trigger="${source.dataset.mark}"]`);
}

let shown = null;

function light(source) {
  if (source === shown) return;
  if (shown) darken(shown.closest("article"));
  shown = source;
  if (!source) return;
  const article = source.closest("article");
  const rows = rowsOf(source);
  const chains = new Set(rows.map((row) => row.dataset.chain));
  for (const row of all(article, "tr[data-chain]")) {
    if (!chains.has(row.dataset.chain) || rows.includes(row)) continue;
    for (const each of [row, ...pieces(article, row.dataset.trigger)]) each.classList.add("chained");
  }
  const links = rows.flatMap((row) => all(row, "[data-argument]"));
  const marks = [rows[0].dataset.trigger, ...links.map((link) => link.dataset.argument)];
  for (const each of [...rows, ...marks.flatMap((mark) => pieces(article, mark))]) {
    each.classList.add("lit");
  }
  flagRoles(article, links);
  if (!source.matches("tr")) revealInTable(rows[0]);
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
    .sort((one, other) => one.box.left - other.box.left);
  const taken = [];
  for (const { link, box } of places) {
    const flag = text.appendChild(document.createElement("span"));
    flag.className = `flag ${link.className}`;
    flag.dataset.tag = link.querySelector(".role").textContent;
    const onLine = taken.filter(({ top }) => Math.abs(top - box.top) < flag.offsetHeight);
    const left = Math.max(box.left, ...onLine.map(({ right }) => right + 2));
    flag.style.left = `${left - frame.left}px`;
    flag.style.top = `${box.top - frame.top}px`;
    taken.push({ top: box.top, right: left + flag.offsetWidth });
  }
}

// Scrolls the table alone, never the page.
function revealInTable(row) {
  if (row.hidden) return;
  const table = row.closest(".events");
  const highest = row.offsetTop - table.querySelector("thead").offsetHeight;
  const lowest = row.offsetTop + row.offsetHeight - table.clientHeight;
  table.scrollTop = Math.min(highest, Math.max(table.scrollTop, lowest));
}

// From a row to its trigger, and from a trigger to its row.
function jump(source) {
  const article = source.closest("article");
  const other = source.matches("tr") ? pieces(article, source.dataset.trigger)[0] : rowsOf(source)[0];
  other.focus();
}

const focused = () => eventAt(document.activeElement);

// Not `pointerover`, which also fires when the keyboard scrolls the page under a resting pointer.
document.addEventListener("pointermove", ({ target }) => light(eventAt(target) ?? focused()));
document.documentElement.addEventListener("pointerleave", () => light(focused()));
main.addEventListener("focusin", ({ target }) => light(eventAt(target)));
main.addEventListener("focusout", () => light(null));
main.addEventListener("click", ({ target }) => {
  const source = eventAt(target);
  if (!source || !getSelection().isCollapsed) return;
  if (source.matches("tr")) jump(source);
  else pieces(source.closest("article"), source.dataset.mark)[0].focus();
});
main.addEventListener("keydown", (press) => {
  const source = focused();
  if (source && press.key === "Escape") source.blur();
  if (source && (press.key === "Enter" || press.key === " ")) {
    press.preventDefault();
    jump(source);
  }
});
addEventListener("resize", () => {
  const source = shown;
  light(null);
  light(source);
});

// Filtering by label and by kind of error.

function filter() {
  light(null);
  const label = document.getElementById("label").value;
  const verdicts = document.getElementById("verdict")?.value.match(/\w+/g);
  const isFiltered = Boolean(label || verdicts);
  for (const article of all(main, "article")) {
    const kept = new Set();
    for (const piece of all(article, ".mark")) {
      const isKept =
        (!label || piece.dataset.label === label) &&
        (!verdicts || verdicts.some((verdict) => piece.classList.contains(verdict)));
      piece.classList.toggle("off", !isKept);
      piece.classList.toggle("picked", isKept && isFiltered);
      if (piece.hasAttribute("tabindex")) piece.tabIndex = isKept ? 0 : -1;
      if (isKept) kept.add(piece.dataset.mark);
    }
    const rows = all(article, "tr[data-trigger]");
    for (const row of rows) {
      const links = all(row, "[data-argument]");
      row.hidden = !kept.has(row.dataset.trigger) && !links.some((link) => kept.has(link.dataset.argument));
    }
    article.querySelector(".events")?.toggleAttribute("hidden", rows.every((row) => row.hidden));
    article.hidden = isFiltered && !kept.size;
  }
  document.getElementById("nothing").hidden = Boolean(main.querySelector("article:not([hidden])"));
}

document.querySelector("form").addEventListener("change", filter);

// No trigger lights up an argument that has no event, so such a one always shows its role.
for (const article of all(main, "article")) {
  const linked = new Set(all(article, "[data-argument]").map((link) => link.dataset.argument));
  for (const piece of all(article, ".arguments")) {
    if (!linked.has(piece.dataset.mark)) piece.classList.add("loose");
  }
}

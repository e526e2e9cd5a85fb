// Merged documents' happenings: a timeline and a table, searched, sorted and saved.

const PAGE = 100;
const MOST_BARS = 60;
const MOST_REPORTS = 60;
const DAY = 86_400_000;
const articleNumbers = new Map(data.articles.map(({ id }, number) => [id, number]));
const languageName = (code) => ({ zh: "Chinese", en: "English", vi: "Vietnamese" })[code] ?? code;
const iso = (time) => new Date(time).toISOString().slice(0, 10);
const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().replaceAll("đ", "d");
let matching = [];
let limit = PAGE;

function wordsOf(row) {
  const sentences = row.sources.map((source) => source.sentence);
  return (row.words ??= folded([row.type, row.place, ...Object.values(row.roles), ...sentences].join("\n")));
}

function matches(row, { q, type, status, language, from, to }) {
  return (
    (!type || row.type === type || row.type.startsWith(`${type}.`)) &&
    (!status || row.status === status) &&
    (!language || row.languages.includes(language)) &&
    (!from || row.days?.[0] >= from) &&
    (!to || row.days?.[0] <= to) &&
    (folded(q).match(/\S+/g) ?? []).every((word) => wordsOf(row).includes(word))
  );
}

// A minus before the key sorts downwards. Rows that lack the value come last either way.
function order(sort) {
  const key = sort.replace("-", "");
  const values = { day: (row) => row.days?.[0], roles: (row) => told(row)[0]?.[1] };
  const value = values[key] ?? ((row) => row[key]);
  const collator = new Intl.Collator("en", { numeric: true });
  return (one, other) => {
    const [a, b] = [value(one), value(other)];
    return !a - !b || (sort === key ? 1 : -1) * collator.compare(a, b);
  };
}

const told = (row) => Object.entries(row.roles).filter(([role]) => role !== "Time" && role !== "Place");
const inferred = () => element("small", { title: "Taken from the rest of its story" }, "inferred");
const sortKey = () => address().get("sort") ?? "-articles";

function happeningRow(row) {
  const isOpen = address().get("open") === row.cluster;
  const filler = ([role, words]) => element("li", {}, element("bdi", { className: "role" }, role), element("bdi", {}, words));
  const earlier = row.earlier_tolls.length && ["Earlier", row.earlier_tolls.join(" | ")];
  const reported = !row.day && row.published && element("small", {}, `reported ${row.published}`);
  const isActual = (row.status ?? "actual") === "actual";
  const cells = [
    [row.day && element("time", {}, row.day), row.day_inferred && inferred(), reported],
    [element("b", {}, row.type), !isActual && element("b", { className: "status" }, row.status)],
    [row.place && element("bdi", {}, row.place), row.country && element("small", {}, row.country), row.place_inferred && inferred()],
    [element("ul", {}, [...told(row), earlier].filter(Boolean).map(filler))],
    [element("button", { className: "chain", ariaExpanded: isOpen }, counted(row.articles, "article")), element("small", {}, row.languages.join(" "))],
  ];
  const line = element("tr", { className: isActual ? "" : row.status }, cells.map((cell) => element("td", {}, cell)));
  line.dataset.cluster = row.cluster;
  return isOpen ? [line, element("tr", { className: "reports" }, element("td", { colSpan: 5 }, reportsOf(row)))] : [line];
}

function reportsOf(row) {
  const byArticle = Map.groupBy(row.sources, (source) => articleNumbers.get(source.document));
  const cards = [...byArticle].slice(0, MOST_REPORTS).map(([number, sources]) => {
    const { id, title, date, language } = data.articles[number];
    const facts = [languageName(sources[0].language), date, sources[0].is_copy && "a copy"];
    const sentences = new Map(sources.map((source) => [source.sentence, source]));
    if (sentences.size > 1) sentences.delete(title);
    return element(
      "section",
      { lang: language },
      element("small", { lang: "en" }, facts.filter(Boolean).join(" · ")),
      element("button", { className: "link", onclick: () => goToArticle(number) }, title || id),
      [...sentences.values()].map(quoted),
    );
  });
  const rest = byArticle.size > MOST_REPORTS && element("p", {}, `And ${byArticle.size - MOST_REPORTS} more.`);
  return element("div", {}, cards, rest);
}

function quoted({ sentence, trigger, offset }) {
  const at = sentence.indexOf(trigger, [...sentence].slice(0, offset).join("").length);
  if (at < 0) return element("p", { dir: "auto" }, sentence);
  const mark = element("span", { className: "mark triggers" }, trigger);
  return element("p", { dir: "auto" }, sentence.slice(0, at), mark, sentence.slice(at + trigger.length));
}

function drawTable() {
  const section = byId("happenings");
  section.querySelector("tbody").replaceChildren(...matching.slice(0, limit).flatMap(happeningRow));
  byId("more").hidden = matching.length <= limit;
  byId("shown").textContent = `${counted(matching.length, "happening")} of ${data.happenings.length.toLocaleString("en")}`;
  for (const button of all(section, "thead button")) {
    button.parentNode.ariaSort = { [button.value]: "ascending", [`-${button.value}`]: "descending" }[sortKey()] ?? null;
  }
}

// Old dates, told as background, share the first bar, and distant plans the last, so that they do not squeeze the rest.
function drawTimeline() {
  const times = matching.filter((row) => row.days).map((row) => Date.parse(row.days[0])).sort((a, b) => a - b);
  const published = matching.map((row) => Date.parse(row.published)).filter(Number.isFinite);
  byId("timeline").hidden = !times.length;
  if (!times.length) return;
  const newsStart = published.length ? published.reduce((a, b) => Math.min(a, b)) - 7 * DAY : times[0];
  const first = times.find((time) => time >= newsStart) ?? times[0];
  const newsEnd = published.length ? published.reduce((a, b) => Math.max(a, b)) + 7 * DAY : Infinity;
  const last = Math.max(first, times.findLast((time) => time <= newsEnd) ?? times.at(-1));
  const step = Math.ceil((last - first + DAY) / DAY / MOST_BARS) * DAY;
  const later = Math.floor((last - first) / step) + 1;
  const bins = Map.groupBy(times, (time) => Math.min(later, Math.max(-1, Math.floor((time - first) / step))));
  const most = Math.max(...[...bins.values()].map((bin) => bin.length));
  const bars = [];
  for (let bin = bins.has(-1) ? -1 : 0; bin < later + bins.has(later); bin += 1) {
    const [from, to] = [iso(bin < 0 ? times[0] : first + bin * step), iso(bin === later ? times.at(-1) : first + (bin + 1) * step - DAY)];
    const count = bins.get(bin)?.length ?? 0;
    const title = `${from === to ? from : `${from} to ${to}`}: ${counted(count, "happening")}`;
    const bar = element("button", { title, ariaLabel: title, disabled: !count, className: bin < 0 || bin === later ? "outside" : "" });
    bar.style.setProperty("--share", `${count && 4 + (96 * count) / most}%`);
    bar.addEventListener("click", () => search({ from, to }, { isStep: true }));
    bars.push(bar);
  }
  const ends = [`${bins.has(-1) ? "earlier, and from " : ""}${iso(first)}`, `${iso(last)}${bins.has(later) ? ", and later" : ""}`];
  byId("timeline").firstChild.replaceChildren(...bars);
  byId("timeline").lastChild.replaceChildren(...ends.map((text) => element("small", {}, text)));
}

function showHappenings() {
  const wanted = valuesOf(byId("search"));
  matching = data.happenings.filter((row) => matches(row, wanted)).sort(order(sortKey()));
  limit = Math.max(PAGE, matching.findIndex((row) => row.cluster === address().get("open")) + 1);
  drawTimeline();
  drawTable();
}

function search(changes, options) {
  remember(changes, options);
  if (options) fillFromAddress(byId("search"));
  showHappenings();
}

// A spreadsheet would take text that starts with one of these signs for a formula.
function csvCell(value) {
  const text = [value ?? ""].flat().join(" | ").slice(0, 32_000);
  const isFormula = typeof value !== "number" && /^(\s*[-=+@－＝＋＠]|[\t\r])/.test(text);
  return `"${isFormula ? "'" : ""}${text.replaceAll('"', '""')}"`;
}

function saveCsv() {
  const field = (name) => [name, (row) => row[name]];
  const roles = [...new Set(matching.flatMap((row) => Object.keys(row.roles)))];
  const heading = (role) => (role.toLowerCase() in matching[0] ? `role.${role}` : role);
  const columns = [
    ...["type", "status", "day", "place", "country"].map(field),
    ...roles.map((role) => [heading(role), (row) => (Object.hasOwn(row.roles, role) ? row.roles[role] : "")]),
    ...["earlier_tolls", "articles"].map(field),
    ["languages", (row) => row.languages.length],
    ["language_codes", (row) => row.languages],
    ...["day_inferred", "place_inferred", "latitude", "longitude", "confidence", "published", "story", "cluster"].map(field),
    ["sources", (row) => [...new Set(row.sources.map((each) => `${each.document}: ${each.sentence}`))]],
  ];
  const lines = [columns.map(([name]) => name), ...matching.map((row) => columns.map(([, value]) => value(row)))];
  const file = new Blob(["\ufeff", ...lines.map((line) => `${line.map(csvCell)}\r\n`)], { type: "text/csv" });
  element("a", { href: URL.createObjectURL(file), download: "happenings.csv" }).click();
}

function startHappenings() {
  const form = byId("search");
  const offer = (name, values, text = (value) => value) =>
    form.elements[name].append(...[...new Set(values)].filter(Boolean).sort().map((value) => new Option(text(value), value)));
  offer("type", data.happenings.flatMap(({ type }) => [type, type.split(".")[0]]));
  offer("status", data.happenings.map(({ status }) => status));
  offer("language", data.happenings.flatMap(({ languages }) => languages), languageName);

  form.addEventListener("input", () => search(valuesOf(form)));
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("reset", () => setTimeout(() => search(valuesOf(form))));
  byId("save").addEventListener("click", saveCsv);
  byId("more").addEventListener("click", () => {
    limit += 5 * PAGE;
    drawTable();
  });
  byId("happenings").querySelector("thead").addEventListener("click", ({ target: { value } }) => {
    if (value) search({ sort: sortKey() === value ? `-${value}` : value });
  });
  byId("happenings").querySelector("tbody").addEventListener("click", ({ target }) => {
    const cluster = target.closest("[data-cluster]")?.dataset.cluster;
    if (!cluster || !getSelection().isCollapsed) return;
    remember({ open: address().get("open") === cluster ? "" : cluster });
    drawTable();
    document.querySelector(`[data-cluster="${CSS.escape(cluster)}"] .chain`).focus();
  });
}

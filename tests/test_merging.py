"""Stories and clusters, their table, their scores and their store."""

import csv
import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta
from functools import partial

import manual
import numpy as np
import pyarrow.parquet as pq
import pytest
from conftest import ROOT, STORED
from hypothesis import given
from hypothesis import strategies as st
from toy_merging import JULY, MARCH, groups, marked, report, reports, train_toy_merger

import crossevent
from crossevent import CrosseventError
from crossevent.corpora.formats import read_documents, write_documents
from crossevent.merging.chains import Chains
from crossevent.merging.features import units
from crossevent.merging.grouping import grouped, neighbours
from crossevent.merging.model import Merger
from crossevent.merging.names import keys_of
from crossevent.merging.places import locate
from crossevent.merging.resolving import unmerged
from crossevent.merging.store import Query, Store
from crossevent.merging.table import happenings
from crossevent.scoring.clusters import score_found_pairs, score_stories, score_translations
from crossevent.scoring.counts import Counts

MODEL = STORED / "merger-1"
merge = partial(crossevent.merge, model=MODEL)
FIRES = [
    report("en", "en", toll=3, delay=0),
    report("vi", "vi", toll=3, delay=1),
    report("zh", "zh", toll=4, delay=2),
    report("july", "en", JULY),
    report("paris", "en", town=2),
]
FIRE, DEATH = "Disaster.Fire", "Life.Death"
GROUPS = (
    [["en", "vi", "zh"], ["july"], ["paris"]],
    [[kind, *ids] for kind in (FIRE, DEATH) for ids in (["en", "vi", "zh"], ["july"], ["paris"])],
)


@pytest.fixture(autouse=True)
def beside_the_tiny_encoder(monkeypatch):
    monkeypatch.chdir(ROOT)


def test_a_merger_learns_stories_and_clusters():
    assert min(train_toy_merger()[1].values()) > 97


def test_reports_join_across_languages_and_look_alikes_stay_apart():
    found = merge(FIRES)
    assert groups(found) == GROUPS
    assert list(map(unmerged, found)) == list(map(unmerged, FIRES))
    assert merge(found) == found and groups(merge(FIRES[::-1]))[0][0] == ["july"]
    assert merge([]) == []


def test_two_purchases_on_one_day_are_two_and_what_is_denied_is_not_what_happened():
    told = (
        "[Norvik]{{ORG Agent>{0}}} [bought]{{Business.Purchase#{0}{2}}} [{1}]{{ORG Patient>{0}}}. "
    )
    text = (
        told.format(1, "Telmark", "")
        + told.format(2, "Orvane", "")
        + told.format(3, "Telmark", ":negated")
    )
    for document in merge([marked(name, text, published=MARCH) for name in "ab"]):
        assert len({event.cluster for event in document.events}) == 3


def test_names_and_places_match_across_scripts():
    hanoi = locate("Hanoi")
    assert (hanoi.country, round(hanoi.latitude)) == ("VN", 21)
    assert {locate(name) for name in ("河内", "河內市", "Hà Nội", "TP Ha Noi")} == {hanoi}
    assert {locate(name).country for name in ("Mỹ", "美国", "U.S.", "Texas")} == {"US"}
    assert [locate(name) for name in ("Springfield", "Thai", "Nowhere at all")] == [None] * 3
    assert locate("Paris", ["US"]).country == "US" != locate("Paris").country
    assert {locate(name).name for name in ("四川", "四川省", "Sichuan province")} == {"Sichuan"}
    assert [locate(name).country for name in ("湖南", "Quảng Ninh", "加利福尼亚州")] == [
        "CN",
        "VN",
        "US",
    ]
    assert locate("四川省成都市") == locate("Chengdu") and locate("Mexico City").people
    assert locate("New York").people and not locate("New York State").people
    assert keys_of("王建国").spellings & keys_of("Wang Jianguo").spellings
    assert keys_of("特朗普").sounds & keys_of("Trump").sounds


def test_a_row_has_the_latest_toll_and_counts_a_copy_once():
    copy = replace(FIRES[0], id="copy", date=MARCH + timedelta(1))
    death, fire = sorted(happenings([*FIRES[:3], copy]), key=lambda row: row.type, reverse=True)
    assert (fire.day, fire.place, fire.country) == ("2024-03-08", "Hanoi", "VN")
    assert (fire.articles, fire.languages) == (3, ["en", "vi", "zh"])
    assert [each.document for each in fire.sources if each.is_copy] == ["copy"]
    assert not (fire.day_inferred or fire.place_inferred)
    assert (death.day, death.place) == (fire.day, fire.place)
    assert death.day_inferred and death.place_inferred
    assert (death.roles, death.earlier_tolls) == ({"Patient": "4人"}, ["3 people (2024-03-09)"])


def test_a_name_beside_a_toll_is_shown_only_if_no_report_gives_that_toll_alone():
    named = "[Dan Holt]{PER Patient>1} and [four people]{Patient>1} [died]{Life.Death#1=a}."
    bare = "[4 people]{Patient>1} [died]{Life.Death#1=a}."
    for texts, shown in (([named], "Dan Holt | four people"), ([named, bare], "4 people")):
        [row] = happenings(replace(marked(text, text), story="s") for text in texts)
        assert row.roles["Patient"] == shown


def test_a_sequel_does_not_take_its_storys_day():
    text = "He was [charged]{Justice.Charge#1=charge}."
    sequel = replace(marked("b", text, published=MARCH + timedelta(5)), story=FIRES[0].story)
    *_, row = happenings([FIRES[0], sequel])
    assert (row.type, row.day, row.place) == ("Justice.Charge", None, "Hanoi")


@pytest.mark.parametrize(
    ("reports", "latest"),
    [
        (["twelve people", "one woman"], "twelve people"),
        (["1,800 people", "2000 people"], "2000 people"),
        (["twelve people", "hundreds of people"], "hundreds of people"),
        (["43 people", "dozens"], "43 people"),
        (["one man", "three men"], "three men"),
    ],
)
def test_only_another_count_revises_a_toll(reports, latest):
    texts = (f"It [killed]{{Life.Death#1=a}} [{each}]{{Patient>1}}." for each in reports)
    dated = (marked(t, t, published=MARCH + timedelta(n)) for n, t in enumerate(texts))
    [row] = happenings(replace(each, story="s") for each in dated)
    assert row.roles["Patient"] == latest


@pytest.mark.parametrize(
    ("one", "other", "language", "are_apart"),
    [
        ("[Dan Holt]{PER}", "[Mary Holt]{PER}", "en", True),
        ("[Dan Holt]{PER}", "[Holt]{PER}", "en", False),
        ("[Xi Jinping]{PER}", "[Tập Cận Bình]{PER}", "vi", False),
        ("[Dan Holt]{PER}", "a clerk at [Acme]{ORG}", "en", False),
    ],
)
def test_only_patients_with_other_names_are_kept_apart(one, other, language, are_apart):
    text = "They [held]{{Justice.Arrest#1=a}} [{}]{{Patient>1}}."
    documents = [marked("a", text.format(one)), marked("b", text.format(other), language)]
    chains = Chains.of(documents, Merger.named(STORED / "merger-1").subwords)
    assert chains.are_apart(np.array([0]), np.array([1])).tolist() == [are_apart]


def test_many_copies_of_two_reports_still_meet():
    generator = np.random.default_rng(1)
    reports = np.repeat([[1, 0.3, 0], [1, -0.3, 0]], 40, 0) + generator.normal(0, 0.01, (80, 3))
    one, other = neighbours(units(reports), 10)
    assert ((one < 40) & (other >= 40)).any()


def test_a_role_takes_a_name_before_a_description_before_a_pronoun():
    def patient(*fillers):
        texts = (f"They [held]{{Justice.Arrest#1=a}} [{each}]{{Patient>1}}." for each in fillers)
        [row] = happenings(replace(marked(t, t), story="s") for t in texts)
        return row.roles["Patient"]

    assert patient("him", "a man", "[Dan Holt]{PER}", "him") == "Dan Holt"
    assert patient("him", "a 34-year-old man") == "a 34-year-old man"


def test_the_command_writes_documents_or_a_table_whose_text_stays_text(cli, tmp_path):
    formula = marked("=a", "[=1+1]{Agent>1} [left]{Other#1}")
    write_documents(map(unmerged, [*FIRES, formula]), given := tmp_path / "a.jsonl")
    for name, *options in (["b.jsonl"], ["b.csv"], ["b.parquet", "--to", "clusters-parquet"]):
        assert cli("merge", given, "--model", MODEL, "-o", tmp_path / name, *options)[0] == 0
    assert groups(read_documents(tmp_path / "b.jsonl")[:5]) == GROUPS
    with (tmp_path / "b.csv").open(encoding="utf-8-sig", newline="") as table:
        first, *_, last = rows = list(csv.DictReader(table))
    assert len(rows) == len(pq.read_table(tmp_path / "b.parquet")) == 7
    assert [first[key] for key in ("type", "day", "articles", "languages")] == [
        FIRE,
        "2024-03-08",
        "3",
        "3",
    ]
    assert first["sources"].startswith(f"en: {FIRES[0].text} | vi: ")
    assert (last["Agent"], last["sources"]) == ("'=1+1", "'=a: =1+1 left")


def test_clusters_are_scored_across_documents(cli, tmp_path):
    write_documents(FIRES, key := tmp_path / "key.jsonl")
    apart = [*merge(FIRES[:1]), *merge(FIRES[1:])]
    write_documents(apart, response := tmp_path / "response.jsonl")
    across = json.loads(cli("score", "coreference", key, response, "--json")[1])
    assert across["across_documents"] and across["muc"]["recall"] == 50
    within = json.loads(
        cli("score", "coreference", key, response, "--json", "--within-documents")[1]
    )
    assert within["b3"]["f1"] == 100 > across["b3"]["f1"]
    assert score_found_pairs(FIRES, apart) == Counts(2, 2, 6)
    assert score_stories(FIRES, apart).flat()["muc_recall"] == 50
    assert score_translations(FIRES[:2], apart[:2]) == Counts(0, 0, 2)
    assert score_translations(FIRES[1:3], apart[1:3]) == Counts(2, 2, 2)


@given(st.lists(st.integers(0, 1000), min_size=21, max_size=21, unique=True))
def test_grouping_is_average_link(draws):
    pairs = np.triu_indices(7, 1)
    scores = (np.array(draws) / 1000) ** 1.37
    table = np.zeros((7, 7))
    table[pairs] = scores
    table, found = table + table.T, [[n] for n in range(7)]
    while len(found) > 1:
        mean, a, b = max((table[np.ix_(a, b)].mean(), a, b) for a in found for b in found if a < b)
        if mean <= 0.45:
            break
        found = [each for each in found if each not in (a, b)] + [a + b]
    expected = [min(next(each for each in found if n in each)) for n in range(7)]
    assert grouped([None] * 7, pairs, scores, 0.45) == expected


def test_known_groups_take_newcomers_but_never_each_other():
    pairs = np.array([0, 1, 2]), np.array([3, 3, 3])
    assert grouped(["a", "b", "b", None], pairs, np.array([0.7, 0.9, 0.8]), 0.5) == [0, 1, 1, 1]


def test_the_index_finds_each_rows_twin_among_few_pairs():
    halves = np.random.default_rng(0).normal(size=(300, 16)).astype(np.float32)
    vectors = np.tile(halves / np.linalg.norm(halves, axis=1, keepdims=True), (2, 1))
    for first_new in (0, 599):
        pairs = set(zip(*neighbours(vectors, 3, first_new), strict=True))
        assert pairs >= {(n - 300, n) for n in range(max(300, first_new), 600)}
        assert len(pairs) <= 3 * (600 - first_new)


def rows_in(path, **conditions):
    with Store.opened(path) as store:
        return list(store.clusters(Query(**conditions)))


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        return list(connection.iterdump())


def test_a_store_keeps_its_ids_as_articles_are_added_replaced_and_removed(cli, tmp_path):
    store = tmp_path / "news.db"
    first = merge(FIRES[:1], into=store)
    later = merge(FIRES[1:], into=store)
    assert groups([*first, *later]) == GROUPS
    before = dump(store)
    assert merge(FIRES, into=store) == [*first, *later] and dump(store) == before

    [corrected] = merge([report("july", "en", JULY, toll=4)], into=store)
    assert [e.cluster for e in corrected.events] == [e.cluster for e in later[2].events]
    [row] = rows_in(store, types=["life"], since=JULY)
    assert (row.roles, len(row.sources)) == ({"Patient": "4 people"}, 1)

    assert (
        "nothing is removed" in cli("merge", "--into", store, "--remove", "en", "--remove", "x")[2]
    )
    assert cli("merge", "--into", store, "--remove", "en", "--remove", "july")[:2] == (0, "")
    [row] = rows_in(store, types=[FIRE], place="河内")
    assert (row.cluster, row.languages) == (first[0].events[0].cluster, ["vi", "zh"])
    assert len(cli("merge", "--into", store, "--to", "csv")[1].splitlines()) == 5


@pytest.mark.parametrize("name", ["news.csv#1", "1"])
def test_another_days_rows_do_not_replace_those_with_their_numbers(tmp_path, name):
    for document in (FIRES[0], FIRES[3], FIRES[3]):
        merge([replace(document, id=name)], into=tmp_path / "a.db")
    assert len(rows_in(tmp_path / "a.db")) == 4


@pytest.mark.parametrize(
    ("conditions", "count"),
    [
        ({}, 6),
        ({"types": ["disaster", "Justice"]}, 3),
        ({"status": "negated"}, 0),
        ({"since": date(2024, 3, 9)}, 2),
        ({"until": MARCH}, 4),
        ({"place": "Pháp"}, 2),
        ({"place": "vn"}, 4),
        ({"language": "zh"}, 2),
        ({"words": "CHAY 火災"}, 2),
        ({"words": "%"}, 0),
        ({"place": "'; DROP TABLE clusters; --"}, 0),
    ],
)
def test_a_stored_store_opens_and_is_queried(tmp_path, conditions, count):
    shutil.copyfile(STORED / "store-1.sqlite", store := tmp_path / "a.db")
    assert len(rows_in(store, **conditions)) == count


def test_a_stored_store_takes_more_even_from_another_model(tmp_path):
    shutil.copyfile(STORED / "store-1.sqlite", store := tmp_path / "a.db")
    with closing(sqlite3.connect(store)) as connection, connection:
        connection.execute("UPDATE model SET digest = 'another'")
        connection.execute("UPDATE articles SET vector = x'00'")
    merge([report("new", "zh", JULY)], into=store)
    assert [row.articles for row in rows_in(store, since=JULY)] == [2, 2]


def test_a_kill_while_adding_leaves_the_store_as_it_was(tmp_path):
    shutil.copyfile(STORED / "store-1.sqlite", store := tmp_path / "a.db")
    script = (
        "import os, sys, pathlib; from crossevent.merging.store import Store\n"
        "Store._summarise = lambda *_: os._exit(9)\n"
        "with Store.opened(pathlib.Path(sys.argv[1])) as store, store.writing():\n"
        "    store._run('PRAGMA cache_size = 0')\n"
        "    [d] = store.documents(['en'])\n"
        "    import dataclasses, numpy\n"
        "    store.put([dataclasses.replace(d, id=str(n)) for n in range(99)], numpy.ones((99, 9)))"
    )
    before = dump(store)
    assert subprocess.run([sys.executable, "-c", script, store]).returncode == 9
    assert dump(store) == before


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("plain.txt", "run `crossevent extract`"),
        ("a.jsonl --into a.jsonl", "both input and output"),
        ("a.jsonl --into b.db -o b.db", "both input and output"),
        ("a.jsonl --into plain.txt", "cannot be used as a store"),
        ("a.jsonl --into foreign.db", "another program's"),
        ("a.jsonl --into newer.db", "format 2 is newer"),
        ("--into none.db", "no such store"),
        ("a.jsonl --remove en", "--into"),
    ],
)
def test_a_fault_is_one_line_and_changes_no_file(cli, tmp_path, monkeypatch, arguments, message):
    write_documents(FIRES, tmp_path / "a.jsonl")
    (tmp_path / "plain.txt").write_text("A fire broke out, and this is no database at all.")
    shutil.copyfile(STORED / "store-1.sqlite", tmp_path / "newer.db")
    for name, statement in (
        ("newer", "PRAGMA user_version = 2"),
        ("foreign", "CREATE TABLE a (b)"),
    ):
        with closing(sqlite3.connect(tmp_path / f"{name}.db")) as connection:
            connection.execute(statement)
    monkeypatch.chdir(tmp_path)
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}
    status, _, error = cli("merge", *arguments.split())
    assert status == 1 and message in error and error.count("\n") == 1
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == before


def test_python_refuses_texts_and_repeated_ids():
    for documents, message in (
        (["A fire."], "extract their events"),
        (FIRES[:1] * 2, "two documents"),
    ):
        with pytest.raises(CrosseventError, match=message):
            merge(documents)


def test_stories_are_resolved_alike_in_any_batches(monkeypatch):
    whole = merge(many := reports(12, 3))
    monkeypatch.setattr("crossevent.merging.resolving.ARTICLES_AT_ONCE", 5)
    assert merge(many) == whole and groups(whole) == groups(many)


@pytest.mark.sample
def test_make_run_gives_the_table_that_the_readme_shows():
    with (ROOT / "data/merging/events.csv").open(encoding="utf-8-sig", newline="") as table:
        rows = [(r["type"], r["day"], r["place"], r["articles"]) for r in csv.DictReader(table)]
    assert [row for row in rows if row[0] in (FIRE, DEATH, "Business.Purchase")] == [
        (DEATH, "2024-03-08", "Hanoi", "4"),
        (FIRE, "2024-03-08", "Hanoi", "4"),
        (FIRE, "2024-07-15", "Hanoi", "2"),
        ("Business.Purchase", "2024-07-15", "", "2"),
        ("Business.Purchase", "2024-07-15", "", "1"),
    ]


@pytest.mark.sample
def test_the_readmes_rows_are_among_those():
    with (ROOT / "data/merging/events.csv").open(encoding="utf-8-sig", newline="") as table:
        rows = list(csv.DictReader(table))
    shown = [row for row in manual.rows(ROOT / "README.md") if "language_codes" in row]
    keys = "type", "day", "place", "articles"  # another processor may choose another filler
    assert shown and all(
        [each[k] for k in keys] in [[row[k] for k in keys] for row in rows] for each in shown
    )

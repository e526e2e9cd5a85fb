"""A corpus so regular that any tagger which works at all learns it in seconds."""

import itertools
import random
from dataclasses import replace

import pytest
from safetensors.torch import load_file, save_file

from crossevent.corpora.formats import markup
from crossevent.corpora.formats.source import Source

TIMES = ["昨天", "今天上午", "8日凌晨", "周一"]
PLACES = ["合肥", "南京市", "北京", "成都郊区"]
THINGS = ["货车", "一家工厂", "仓库", "客车"]
EVENTS = [("起火", "emergency"), ("爆炸", "emergency"), ("撤离", "movement")]


def toy_markup(count):
    generator = random.Random(0)
    lines = []
    for number in range(count):
        time, place, thing, (trigger, kind) = map(generator.choice, (TIMES, PLACES, THINGS, EVENTS))
        lines += [
            f"=== {number}",
            f"[{time}]{{Time>1}}，在[{place}]{{LOC Location>1}}，[{thing}]{{Object>1}}突然"
            f"[{trigger}]{{{kind}#1}}。{generator.choice(['', '原因不明。'])}",
        ]
    return "\n".join(lines) + "\n"


def parse(text):
    documents = markup.read(Source("toy.markup", "toy.markup", text.encode()))
    return [replace(document, language="zh") for document in documents]


LEXICON = {
    "zh": [
        ["警方", "记者", "医生", "工人"],
        ["看见", "帮助", "寻找"],
        ["司机", "学生", "乘客", "老师"],
    ],
    "en": [
        ["police", "reporters", "doctors", "workers"],
        ["see", "help", "seek"],
        ["drivers", "students", "passengers", "teachers"],
    ],
}
WHEN = [("今天", "today"), ("明天", "tomorrow"), ("今晚", "tonight")]


def toy_pairs():
    """Every sentence of a small grammar, in which the time moves from second place to last."""
    subjects, verbs, objects = (
        list(zip(*sides, strict=True)) for sides in zip(*LEXICON.values(), strict=True)
    )
    return [
        (f"{s[0]}{t[0]}{v[0]}{o[0]}。", f"{s[1]} {v[1]} {o[1]} {t[1]}.")
        for s, v, o, t in itertools.product(subjects, verbs, objects, WHEN)
    ]


def toy_chains(count, language):
    """Four events an article, which corefer if their verbs are synonyms."""
    synonyms, subjects = {
        "en": ([("burned", "blazed"), ("sank", "foundered"), ("left", "departed")], "ship boat"),
        "zh": ([("起火", "燃烧"), ("沉没", "下沉"), ("离开", "出发")], "货船 渔船"),
    }[language]
    generator, lines = random.Random(0), []
    for number in range(count):
        lines.append(f"=== {number}")
        for event in range(4):
            chain, subject = generator.randrange(3), generator.choice(subjects.split())
            trigger = f"[{generator.choice(synonyms[chain])}]{{action#{event}=c{chain}}}"
            subject = f"[{subject}]{{Object>{event}}}"
            lines.append(
                f"The {subject} {trigger}." if language == "en" else f"{subject}{trigger}。"
            )
    return "\n".join(lines) + "\n"


def reweigh(encoder):
    """Give an encoder's folder other weights of the same shape."""
    weights = load_file(encoder / "model.safetensors")
    save_file({k: 1.1 * w for k, w in weights.items()}, encoder / "model.safetensors")


def spans_of(document):
    linked = (span for event in document.events for span in (event.trigger, *event.arguments))
    return [*document.entities, *linked, *document.unlinked_arguments]


def findings(documents):
    """What is labelled, and apart from that the confidences, which rounding may move."""
    labelled, confidences = [], []
    for document in documents:
        events = tuple(replace(event, attributes={}) for event in document.events)
        labelled.append(replace(document, events=events))
        confidences += [span.confidence for span in spans_of(document)]
        confidences += [event.attributes.get("chain_confidence") for event in document.events]
    return labelled, confidences


def assert_same(documents, others):
    (labelled, confidences), (expected, near) = findings(documents), findings(others)
    assert labelled == expected
    assert confidences == pytest.approx(near, abs=0.003)

"""Reports so regular that a merger on the tiny encoder learns them in a second."""

import random
from dataclasses import replace
from datetime import date, timedelta

from toy_pipeline import PARAMETERS, with_changes

from crossevent.merging.training import MergerSettings, train_merger
from crossevent.text.markup import parse
from crossevent.text.times import with_time_values

TOWNS = [
    ("Hanoi", "河内", "Hà Nội"),
    ("Beijing", "北京", "Bắc Kinh"),
    ("Paris", "巴黎", "Paris"),
    ("Tokyo", "东京", "Tokyo"),
]
FORMS = {
    "en": "A [fire]{{Disaster.Fire#1=fire}} in [{town}]{{LOC Place>1}} on "
    "[{day:%B} {day.day}]{{Time>1}} "
    "[killed]{{Life.Death#2=dead}} [{toll} people]{{Patient>2}}.",
    "zh": "[{day.day}日]{{Time>1}}，[{town}]{{LOC Place>1}}发生[火灾]{{Disaster.Fire#1=fire}}，"
    "[{toll}人]{{Patient>2}}[死亡]{{Life.Death#2=dead}}。",
    "vi": "[Ngày {day.day}/{day.month}]{{Time>1}}, vụ [cháy]{{Disaster.Fire#1=fire}} ở "
    "[{town}]{{LOC Place>1}} "
    "làm [{toll} người]{{Patient>2}} [chết]{{Life.Death#2=dead}}.",
}
MARCH, JULY = date(2024, 3, 8), date(2024, 7, 15)


def marked(name, text, language="en", published=None):
    lines = enumerate(text.split("\n"), start=1)
    read = parse(name, lines, names_clusters=True)
    events = tuple(replace(e, status=e.status or "actual") for e in read.events)
    return with_time_values(replace(read, events=events, language=language, date=published))


def report(name, language="en", day=MARCH, town=0, toll=3, delay=1):
    """With its gold story and clusters."""
    spelt = TOWNS[town][list(FORMS).index(language)]
    text = FORMS[language].format(town=spelt, day=day, toll=toll)
    found, story = marked(name, text, language, day + timedelta(delay)), f"{town}/{day}"
    events = tuple(replace(e, cluster=f"{story}/{e.cluster}") for e in found.events)
    return replace(found, story=story, events=events)


def reports(stories, seed):
    generator, found = random.Random(seed), []
    for story in range(stories):
        day, toll = MARCH + timedelta(40 * (story // 4)), generator.randrange(2, 30)
        for number, language in enumerate(generator.choices(list(FORMS), k=4)):
            later = toll + generator.randrange(2), generator.randrange(3)
            found.append(report(f"{seed}/{story}/{number}", language, day, story % 4, *later))
    return found


def train_toy_merger():
    """In a folder that has tests/stored/encoder. It comes with its scores on dev."""
    tiny = {"encoder.name": "tests/stored/encoder", "encoder.revision": None, "width": 4}
    values = with_changes(PARAMETERS["merging"], tiny | {"clusters.hidden_size": 8})
    settings = MergerSettings(**{key: values[key] for key in MergerSettings.model_fields})
    train = reports(32, 1)
    return train_merger(settings, {"toy": train}, {"toy": reports(12, 2)}, train)


def groups(documents):
    """The ids in each story, and in each cluster with its first type."""
    stories, clusters = {}, {}
    for document in documents:
        stories.setdefault(document.story, []).append(document.id)
        for event in document.events:
            clusters.setdefault(event.cluster, [event.type]).append(document.id)
    return sorted(stories.values()), sorted(clusters.values())

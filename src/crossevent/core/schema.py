"""The news schema: each label with its description, which the model reads.

`data/news-events/guidelines.md` has the rules for labelling.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from pydantic import Field

from crossevent.core.document import Document, Event
from crossevent.core.settings import Settings

TYPES = {
    "Life.Birth": "A baby is born, or a woman gives birth.",
    "Life.Death": "Someone dies or is killed.",
    "Life.Injury": "Someone is injured or wounded.",
    "Life.Illness": "Someone gets sick, catches a disease or is poisoned.",
    "Life.Marriage": "Two people get married.",
    "Life.Divorce": "A married couple divorces.",
    "Conflict.Attack": "Someone attacks, shoots, bombs or fights.",
    "Conflict.Protest": "People protest, march, riot or go on strike.",
    "Disaster.Earthquake": "An earthquake or a tremor strikes.",
    "Disaster.Flood": "A place is flooded.",
    "Disaster.Storm": "A storm, hurricane, blizzard or torrential rain hits.",
    "Disaster.Natural": "A landslide, tsunami, volcanic eruption, drought or heatwave occurs.",
    "Disaster.Fire": "Something catches fire and burns.",
    "Disaster.Explosion": "Something explodes by accident.",
    "Disaster.Crash": "A car, train, plane or ship crashes, overturns or sinks.",
    "Disaster.Accident": "Someone has an accident at work, falls or drowns.",
    "Disaster.Outbreak": "An epidemic breaks out or spreads.",
    "Disaster.Pollution": "Oil, gas or waste leaks and pollutes.",
    "Disaster.Damage": "A building or another thing is damaged, is destroyed or collapses.",
    "Response.Rescue": "People in danger are searched for or rescued.",
    "Response.Evacuation": "People are evacuated, or flee their homes.",
    "Response.Aid": "Someone donates money or provides relief.",
    "Crime.Theft": "Someone steals, robs or loots.",
    "Crime.Fraud": "Someone commits fraud, embezzles, or gives or takes a bribe.",
    "Crime.Abduction": "Someone is kidnapped, or a vehicle is hijacked.",
    "Justice.Investigation": "The authorities investigate, or raid a place.",
    "Justice.Arrest": "Someone is arrested or detained.",
    "Justice.Charge": "Someone is indicted or charged with a crime.",
    "Justice.Lawsuit": "Someone sues, or files a legal complaint.",
    "Justice.Trial": "Someone stands trial, or a court holds a hearing.",
    "Justice.Conviction": "A defendant is convicted, or pleads guilty.",
    "Justice.Acquittal": "A defendant is acquitted, or the charges are dropped.",
    "Justice.Sentence": "A court sentences a criminal.",
    "Justice.Fine": "Someone is fined, or ordered to pay damages.",
    "Justice.Appeal": "Someone appeals against a court's ruling.",
    "Justice.Release": "A prisoner or hostage is released, or granted bail.",
    "Justice.Pardon": "A convict is pardoned or given an amnesty.",
    "Justice.Extradition": "Someone is extradited, deported or expelled from a country.",
    "Justice.Execution": "A condemned prisoner is executed.",
    "Business.Founding": "An organisation is founded, or a new site opens.",
    "Business.Closure": "An organisation is dissolved, or a site shuts down.",
    "Business.Bankruptcy": "A company goes bankrupt, or defaults on its debt.",
    "Business.Merger": "Two organisations merge into one.",
    "Business.Purchase": "Someone buys, sells or acquires something.",
    "Business.Investment": "Someone invests in a venture, or raises funding.",
    "Business.Payment": "Someone pays, lends, repays or spends money.",
    "Business.Launch": "A new product, service, film or book is launched.",
    "Business.Recall": "A faulty product is recalled from sale.",
    "Business.Layoff": "An employer lays off workers.",
    "Business.Rise": "A price, profit, rate or output rises.",
    "Business.Fall": "A price, profit, rate or output falls.",
    "Personnel.Appointment": "Someone is appointed to a post, is hired or takes office.",
    "Personnel.Departure": "Someone resigns, retires or is dismissed from a post.",
    "Personnel.Nomination": "Someone is nominated as a candidate, or runs for office.",
    "Personnel.Election": "Voters hold an election, or someone is elected.",
    "Politics.Legislation": "A bill, law or regulation is proposed, passed or repealed.",
    "Politics.Ban": "An authority bans, blocks or suspends something.",
    "Politics.Sanction": "Sanctions, an embargo or tariffs are imposed on a country.",
    "Contact.Meeting": "People meet, or hold talks or a conference.",
    "Contact.Message": "Someone telephones or writes to someone else.",
    "Contact.Agreement": "Parties reach or sign an agreement.",
    "Movement.Transport": "People travel or arrive, or goods are carried somewhere.",
    "Contest.Win": "A player or team wins a match, a race or a title.",
    "Contest.Loss": "A player or team loses a match, or is eliminated.",
    "Contest.Award": "Someone is awarded a prize or an honour.",
}
OTHER = "Other"  # the type of any event outside the schema
ROLES = {
    "Agent": "the one who acts, or the cause",
    "Patient": "the person or thing that is affected",
    "Recipient": "the one who receives it",
    "Instrument": "the weapon, tool or vehicle that is used",
    "Origin": "the source that it comes from",
    "Destination": "the destination that it goes to",
    "Place": "the place where it happens",
    "Time": "the time when it happens",
    "Amount": "how much: the sum, size or score",
    "Detail": "what it is about: the offence, post, topic or prize",
}
NAMES = ("PER", "LOC", "ORG")

MODEL_LABELLED = "model-labelled"  # how reports describe labels that a model made
CHAIN_LABELS = "chain_labels"  # in a document's metadata: who made its chains, if not people


@dataclass(frozen=True)
class EventType:
    description: str
    roles: Mapping[str, str]  # each with its description


@dataclass(frozen=True)
class Schema:
    """A user's own types."""

    types: Mapping[str, EventType]
    examples: tuple[Document, ...] = ()
    includes_news: bool = False  # the model's own types are found too


def describe(name: str, description: str) -> str:
    """A user's label as the model reads it. `Product.SafetyRecall` is three words."""
    words = " ".join(re.sub(r"(?<=[a-z])(?=[A-Z])|[._]", " ", name).split())
    return words if description == name else f"{words}: {description}"


def speaks_schema(event: Event) -> bool:
    """Whether it has one of the schema's types, and a status."""
    return event.status is not None and event.type in TYPES


class AboutGold(Settings):
    """What scoring must know of a corpus, beside its documents."""

    note: str = ""  # for reports, on who made the labels
    is_parallel: bool = False  # every second document translates the one before it
    # If its labels map onto the news schema, those of the schema that it marks.
    types: list[str] = Field(default_factory=list)
    roles: list[str] = Field(default_factory=list)

"""The bodies of requests and responses, from which the OpenAPI document is made."""

import datetime
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, SkipValidation, StrictBool

from crossevent.corpora.formats.dates import Order
from crossevent.corpora.formats.validation import DocumentRecord, EventRecord
from crossevent.merging.table import Happening

MOST_DOCUMENTS = 1000


class Article(BaseModel, extra="allow"):
    """Further keys come back in `metadata`."""

    text: str
    id: str | None = Field(None, description="By default its position, from 1")
    language: str | None = None
    date: str | None = Field(None, description="Of publication", examples=["2024-03-09"])


class Extraction(BaseModel):
    model_config = ConfigDict(extra="forbid")

    documents: list[SkipValidation[Article | str | Any]] = Field(
        max_length=MOST_DOCUMENTS,
        description="Articles, or their texts. Anything else is reported among the errors.",
        examples=[[{"id": "a", "date": "2024-03-09", "text": "8日凌晨，合肥一辆货车起火。"}]],
    )
    language: Literal["zh", "en", "vi"] | None = Field(None, description="Of those that name none")
    date: str | None = Field(None, description="For those that have none", examples=["2024-03-09"])
    date_order: Order | None = None
    all_events: StrictBool = False
    types: list[Annotated[str, Field(max_length=100)]] = Field(
        [], max_length=100, description="Prefixes"
    )
    min_confidence: float = Field(0.0, ge=0, le=1, strict=True)
    own_types: dict[str, Any] | None = Field(
        None, alias="schema", description="Your own types, as a schema's file would hold them"
    )


class Document(DocumentRecord):
    id: str
    events: list[EventRecord]  # type: ignore[assignment]


class Note(BaseModel):
    id: str
    message: str


class Extracted(BaseModel):
    documents: list[Document]
    errors: list[Note] = Field(description="The documents that are left out")
    warnings: list[Note]


class Clusters(BaseModel):
    total: int
    next_offset: int | None
    clusters: list[Happening]


class Search(BaseModel):
    model_config = ConfigDict(extra="forbid")

    type: list[str] = Field([], max_length=100, description="A prefix; any of several will do")
    status: Literal["actual", "negated", "possible"] | None = None
    since: datetime.date | None = Field(None, description="By its day, or else its first article's")
    until: datetime.date | None = None
    place: str | None = Field(
        None, max_length=200, description="A name, or a country's two letters"
    )
    language: str | None = Field(None, max_length=20)
    q: str = Field("", max_length=200, description="Words that its reports must all hold")
    limit: int = Field(50, ge=1, le=500)
    offset: int = Field(0, ge=0, le=10**12)


class Health(BaseModel):
    status: Literal["ok"] = "ok"


class Fault(BaseModel):
    detail: str

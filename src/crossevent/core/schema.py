"""The news schema's labels. `data/news-events/guidelines.md` defines them."""

_SUBTYPES = {
    "Life": "Birth Death Injury Illness Marriage Divorce",
    "Conflict": "Attack Protest",
    "Disaster": "Earthquake Flood Storm Natural Fire Explosion Crash Accident Outbreak Pollution "
    "Damage",
    "Response": "Rescue Evacuation Aid",
    "Crime": "Theft Fraud Abduction",
    "Justice": "Investigation Arrest Charge Lawsuit Trial Conviction Acquittal Sentence Fine "
    "Appeal Release Pardon Extradition Execution",
    "Business": "Founding Closure Bankruptcy Merger Purchase Investment Payment Launch Recall "
    "Layoff Rise Fall",
    "Personnel": "Appointment Departure Nomination Election",
    "Politics": "Legislation Ban Sanction",
    "Contact": "Meeting Message Agreement",
    "Movement": "Transport",
    "Contest": "Win Loss Award",
}
TYPES = tuple(f"{group}.{name}" for group, names in _SUBTYPES.items() for name in names.split())
ROLES = (
    *("Agent", "Patient", "Recipient", "Instrument", "Origin", "Destination"),
    *("Place", "Time", "Amount", "Detail"),
)
NAMES = ("PER", "LOC", "ORG")

MODEL_LABELLED = "model-labelled"  # how reports describe labels that a model made
CHAIN_LABELS = "chain_labels"  # in a document's metadata: who made its chains, if not people

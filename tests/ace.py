"""Documents in ACE 2005's format, written here, with its traps."""

import re
from xml.sax.saxutils import escape

ENGLISH = """Rebels attacked the AT&amp;T
office in Basra. Mr. Ode said the
raid killed a guard.

Nobody claimed the attack.
"""
CHINESE = "\n警方昨天逮\n捕了两名男子。被捕的男子\n否认。\n"
# For each chain, its mentions: a trigger, and an argument or None.
CHAINS = {
    ENGLISH: [
        [("attacked", "the AT&amp;T\noffice"), ("raid", None), ("attack.", None)],
        [("killed", "a guard")],
    ],
    CHINESE: [[("逮\n捕", "两名男子"), ("被捕", None)]],
}


def write_ace(folder, name, body):
    sgm = (
        f'<DOC>\n<DOCID> {name} </DOCID>\n<DOCTYPE SOURCE="newswire"> NEWS </DOCTYPE>\n'
        f"<BODY>\n<TEXT>\n{body}</TEXT>\n</BODY>\n</DOC>\n"
    )
    counted = re.sub(r"<[^>]*>", "", sgm)

    def place(words):
        start, words = counted.index(words), words.rstrip(".")
        quoted = escape(words.replace("&amp;", "&").replace("&AMP;", "&"))
        return f'<charseq START="{start}" END="{start + len(words) - 1}">{quoted}</charseq>'

    parts = []
    for chain, mentions in enumerate(CHAINS[body]):
        own = ""
        for trigger, argument in mentions:
            link = ""
            if argument:
                link = f'<event_mention_argument REFID="M{len(parts)}" ROLE="Target"/>'
                parts.append(
                    f'<entity TYPE="FAC"><entity_mention ID="M{len(parts)}">'
                    f"<extent>{place(argument)}</extent><head>{place(argument[-2:])}</head>"
                    "</entity_mention></entity>"
                )
            own += f"<event_mention><anchor>{place(trigger)}</anchor>{link}</event_mention>\n"
        parts.append(
            f'<event ID="E{chain}" TYPE="Conflict" SUBTYPE="Kind{chain}" MODALITY="Asserted" '
            f'POLARITY="Positive" GENERICITY="Specific" TENSE="Past">\n{own}</event>\n'
        )
    folder.mkdir(parents=True, exist_ok=True)
    (folder / f"{name}.sgm").write_text(sgm, "utf-8", newline="")
    (folder / f"{name}.ag.xml").write_text("<AGSet/>")
    (folder / f"{name}.apf.xml").write_text(
        '<?xml version="1.0"?>\n<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">\n'
        f'<source_file><document DOCID="{name}">\n{"".join(parts)}</document></source_file>',
        "utf-8",
    )
    return folder / f"{name}.apf.xml"

"""A real stanza pipeline that trains in seconds, laid out as a folder of stanza's resources."""

import hashlib
import json
import logging

PACKAGE = "tiny"


def train(folder, language, conllu, steps):
    """The pipeline has `mwt` if the treebank has contractions, as stanza's own do."""
    level = logging.getLogger("stanza").level
    from stanza.models import lemmatizer, mwt_expander, parser, tagger, tokenizer

    # Importing the trainers turns on debugging for the whole process.
    logging.getLogger("stanza").setLevel(level)

    def write(name, content):
        (folder / name).write_text(content, encoding="utf-8")
        return folder / name

    characters, ends = _labelled(conllu)
    text, labels = write("train.txt", characters), write("train.labels", ends)
    # The trainers insist on a dev set. Nothing is chosen by it, so one sentence will do.
    dev = write("dev.conllu", conllu.partition("\n\n")[0] + "\n\n")
    models = {}

    def run(module, processor, *flags, **options):
        file = folder / language / processor / f"{PACKAGE}.pt"
        options |= {"save_dir": file.parent, "save_name": file.name, "seed": 1, "device": "cpu"}
        options["shorthand"] = f"{language}_{PACKAGE}"

        module.main([*(f"--{f}" for f in flags), *(f"--{k}={v}" for k, v in options.items())])
        models[processor] = {PACKAGE: {"md5": hashlib.md5(file.read_bytes()).hexdigest()}}

    run(
        tokenizer,
        "tokenize",
        *(["skip_newline"] if language == "zh-hans" else []),  # as stanza trains its own
        lang=language,
        txt_file=text,
        label_file=labels,
        dev_txt_file=text,
        dev_label_file=labels,
        mwt_json_file=write("mwt.json", "[]"),
        emb_dim=16,
        hidden_dim=16,
        dropout=0,
        unit_dropout=0.05,
        lr0=0.03,
        batch_size=8,
        steps=steps,
        eval_steps=steps + 1,
    )
    files = {"train_file": write("train.conllu", conllu), "eval_file": dev}
    if "3" in ends:
        output = {"gold_file": dev, "output_file": folder / "expanded.conllu"}
        run(mwt_expander, "mwt", "dict_only", lang=language, **files, **output)
    run(lemmatizer, "lemma", "dict_only", **files)
    network = files | {
        "lang": language,
        "hidden_dim": 16,
        "deep_biaff_hidden_dim": 16,
        "word_emb_dim": 16,
        "tag_emb_dim": 8,
        "num_layers": 1,
        "word_cutoff": 1,
        "dropout": 0,
        "word_dropout": 0.05,
        "optim": "adam",
        "lr": 0.03,
        "max_steps": steps,
        "eval_interval": steps,
    }
    bare = "no_pretrain", "no_char"
    run(tagger, "pos", *bare, batch_size=8, composite_deep_biaff_hidden_dim=8, **network)
    run(parser, "depparse", *bare, "no_checkpoint", batch_size=200, **network)

    packages = {"default": dict.fromkeys(models, PACKAGE)}
    resources = {"url": "", language: models | {"packages": packages}}
    (folder / "resources.json").write_text(json.dumps(resources))
    return folder


def rows(conllu):
    """Each sentence's lines, in columns."""
    return [
        [line.split("\t") for line in block.splitlines() if not line.startswith("#")]
        for block in conllu.strip().split("\n\n")
    ]


def _labelled(conllu):
    """The text, and for each character 1 at a word's end, 2 a sentence's, 3 a contraction's."""
    texts, labels = [], []
    for sentence in rows(conllu):
        text, ends, done = "", "", 0
        for number, form, *_, misc in sentence:
            first, _, last = number.partition("-")
            if int(first) > done:
                done = int(last or first)
                space = "" if "SpaceAfter=No" in misc else " "
                text += form + space
                ends += "0" * (len(form) - 1) + ("3" if last else "1") + "0" * len(space)
        texts.append(text.rstrip())
        labels.append(ends.rstrip("0")[:-1] + "2")
    return "\n\n".join(texts), "\n\n".join(labels)

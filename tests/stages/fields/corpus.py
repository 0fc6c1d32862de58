"""A generated test corpus: four fields, their journals, and one general journal."""

import csv
import random
from typing import NamedTuple


class Subject(NamedTuple):
    field: str
    journal_prefix: str
    words: str


class Journal(NamedTuple):
    name: str
    issn: str
    code: str


SUBJECTS = {
    "1112": Subject(
        "Oncology and Carcinogenesis", "cancer", "tumour carcinoma metastasis chemotherapy"
    ),
    "1109": Subject("Neurosciences", "brain", "neuron synapse cortex dopamine"),
    "0605": Subject("Microbiology", "microbe", "bacterium biofilm phage antibiotic"),
    "0305": Subject("Chemical Sciences", "chemistry", "catalyst ligand solvent synthesis"),
}
ONCOLOGY, NEUROSCIENCE, MICROBIOLOGY, CHEMISTRY = (subject.field for subject in SUBJECTS.values())
JOURNAL_SUFFIXES = ("annals", "letters", "archives", "reviews", "bulletin", "gazette")
FILLER_WORDS = [f"filler{number}" for number in range(150)]
GENERAL_JOURNAL = "Cancer and Everything"  # The name suggests oncology, but it covers all fields.


def create_issn(number):
    digits = f"{1000000 + number}"
    check_digit = -sum(int(digit) * (8 - index) for index, digit in enumerate(digits)) % 11
    return f"{digits[:4]}-{digits[4:]}{'X' if check_digit == 10 else check_digit}"


def list_journals(journal_suffixes=JOURNAL_SUFFIXES):
    """One journal per subject and suffix, followed by the general journal."""
    entries = [
        (f"{subject.journal_prefix} {suffix}", code)
        for code, subject in SUBJECTS.items()
        for suffix in journal_suffixes
    ]
    entries.append((GENERAL_JOURNAL, "MD"))
    return [Journal(name, create_issn(index), code) for index, (name, code) in enumerate(entries)]


def generate_text(rng, code, word_count):
    subject_words = SUBJECTS[code].words.split()
    return " ".join(
        rng.choice(subject_words if index % 2 else FILLER_WORDS) for index in range(word_count)
    )


def generate_papers(count, first_id=1, codes=(*SUBJECTS, "MD"), journal_suffixes=JOURNAL_SUFFIXES):
    """Rows of a plain table. `subject` is the code whose words the paper's text uses."""
    rng = random.Random(first_id)
    journals = list_journals(journal_suffixes)
    rows = []
    for index in range(count):
        code = codes[index % len(codes)]
        journal = rng.choice([journal for journal in journals if journal.code == code])
        subject = rng.choice(list(SUBJECTS)) if code == "MD" else code
        rows.append(
            {
                "id": first_id + index,
                "title": generate_text(rng, subject, 10),
                "abstract": generate_text(rng, subject, 24),
                "journal": journal.name,
                "issn": journal.issn,
                "subject": subject,
            }
        )
    return rows


def write_csv(path, rows):
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)
    return path


def write_journal_list(path, journal_suffixes=JOURNAL_SUFFIXES):
    rows = [
        {"ERA Journal Id": era_id, "Title": name, "FoR 1": code, "FoR 1 Name": code, "ISSN 1": issn}
        for era_id, (name, issn, code) in enumerate(list_journals(journal_suffixes), 1)
    ]
    return write_csv(path, rows)

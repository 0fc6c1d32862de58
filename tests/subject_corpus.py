"""A corpus of four unrelated subjects, for tests of the topic map and its reports."""

import csv
import random

# Each subject has 30 papers, with the PMIDs 100 to 129, 200 to 229 and so on.
SUBJECTS = {
    1: ["coral reefs", "bleaching", "polyps", "lagoons", "algae", "atolls"],
    2: ["glacier retreat", "moraines", "crevasses", "meltwater", "firn", "fjords"],
    3: ["honey bees", "hives", "pollen", "nectar", "queens", "mites"],
    4: ["steam engines", "boilers", "pistons", "valves", "flywheels", "coal"],
}
# The authors and the affiliations of every paper of a subject.
BYLINES = {
    1: ("Reed, Ann; Moss, Tom", "Reef University, Cairns, Australia; Reef Institute, Suva, Fiji"),
    2: ("Lund, Kari; Berg, Ola", "Fjord University, Bergen, Norway"),
    3: ("Lund, Knut; Holm, Eva", "Meadow University, Lund, Sweden"),
    4: ("Watt, Ian; Cole, Sam", "Steam College, Leeds, England"),
}
EDGE_CASE_TEXT = "=1+1 <script>alert(1)</script> $x^2$"


def write_corpus(directory, subjects):
    """Only the last subject is recent. Every title and journal starts with markup and a formula."""
    directory.mkdir()
    generator = random.Random(1)
    papers = [("pmid", "doi", "year", "title", "abstract", "journal", "authors", "affiliations")]
    citations, grants = [("citing", "cited")], [("grant", "pmid", "funder")]
    for subject in subjects:
        name, *words = SUBJECTS[subject]
        for pmid in range(100 * subject, 100 * subject + 30):
            title = f"{EDGE_CASE_TEXT}: {name} and {generator.choice(words)}"
            abstract = "On " + ", ".join(generator.choices(words, k=12))
            year = 2021 if subject == 4 or pmid % 3 == 0 else 2020
            identifiers = (pmid, f"10.1000/p{pmid}")
            papers.append((*identifiers, year, title, abstract, EDGE_CASE_TEXT, *BYLINES[subject]))
            citations += [(pmid, cited) for cited in range(max(100 * subject, pmid - 8), pmid)]
        grants += [(f"R01CA00000{subject}", 100 * subject + n, "NIH") for n in range(5)]
    for name, rows in (("documents", papers), ("citations", citations), ("grants", grants)):
        with (directory / f"{name}.csv").open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows(rows)
    return directory

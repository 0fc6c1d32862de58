"""Time the loading and matching of generated Web of Science and Scopus exports.

python -m benchmarks.matching --records 50000 500000

Half of the records are in each database, and a tenth of the papers in both. Each record has 40
references. A fifth of the cited works are books. The true counts are printed beside the results.
"""

import argparse
import tempfile
from pathlib import Path

import duckdb
import psutil

from benchmarks.measure import measure_command

REFERENCES_PER_RECORD = 40
WORKS_PER_RECORD = 40  # With the skew below, two thirds of the references are distinct.

GENERATE_SQL = """
CREATE MACRO draw(seed, salt, size) AS (hash(seed * 1000 + salt) % size)::BIGINT;
CREATE MACRO make_word(seed) AS array_to_string(
    [
        'bcdfghklmnprstvz'[1 + draw(seed, i, 16)] || 'aeiou'[1 + draw(seed, i + 9, 5)]
        FOR i IN range(2 + draw(seed, 20, 3))
    ],
    ''
);
CREATE TABLE words AS
SELECT range AS word_id, upper(make_word(range)[1]) || make_word(range)[2:] AS word
FROM range(20000);

CREATE TABLE reference_pairs AS
SELECT DISTINCT
    range // $list_length AS citing,
    (pow(draw(range, 0, 1000000007) / 1000000007, 3) * $work_count)::BIGINT * 1000003 % $work_count
        AS cited
FROM range($paper_count * $list_length);

CREATE TABLE works AS
WITH ids AS (
    SELECT cited AS work_id FROM reference_pairs UNION SELECT range FROM range($paper_count)
)
SELECT
    work_id,
    author.word AS surname,
    chr(65 + draw(work_id, 2, 26)::INTEGER) AS initial,
    1990 + draw(work_id, 3, 35) AS year,
    format(
        '{} of {} in {}{} {}: an analysis of the evidence', first_word.word,
        lower(second_word.word), lower(third_word.word), if(work_id % 8 = 0, ',', ' and'),
        lower(journal.word)
    ) AS title,
    journal.word AS journal,
    1 + draw(work_id, 8, 90) AS volume,
    1 + draw(work_id, 9, 2000) AS page,
    if(draw(work_id, 10, 10) < 6, '10.5555/w' || work_id, NULL) AS doi,
    work_id >= $paper_count AND draw(work_id, 11, 5) = 0 AS is_book
FROM ids
JOIN words AS author ON author.word_id = draw(work_id, 1, 20000)
JOIN words AS first_word ON first_word.word_id = draw(work_id, 4, 20000)
JOIN words AS second_word ON second_word.word_id = draw(work_id, 5, 20000)
JOIN words AS third_word ON third_word.word_id = draw(work_id, 6, 20000)
JOIN words AS journal ON journal.word_id = draw(work_id, 7, 3000);

CREATE VIEW cited AS FROM reference_pairs JOIN works ON cited = work_id;
CREATE MACRO make_abstract(title) AS repeat(title || '. ', 14);
"""
WOS_SQL = """
SELECT
    'J' AS PT, format('{}, {}', surname, initial) AS AU, title AS TI,
    'JOURNAL OF ' || upper(journal) AS SO, 'Article' AS DT, make_abstract(title) AS AB, CR,
    year AS PY, volume AS VL, page AS BP, doi AS DI, format('WOS:{:015}', work_id) AS UT
FROM works
JOIN (
    SELECT citing AS work_id, string_agg(
        format('{} {}, {}, ', surname, initial, year) || if(
            is_book,
            upper(replace(replace(title, ' of ', ' '), ' in ', ' ')[:20]),
            format('J {}, V{}, P{}', upper(journal), volume, page) || coalesce(', DOI ' || doi, '')
        ),
        '; '
    ) AS CR
    FROM cited WHERE citing BETWEEN $first_id AND $last_id GROUP BY citing
) USING (work_id)
"""
SCOPUS_SQL = """
SELECT
    format('{} {}.', surname, initial) AS Authors, title AS Title, year AS Year,
    'Journal of ' || journal AS "Source title", volume AS Volume, page AS "Page start", doi AS DOI,
    make_abstract(title) AS Abstract, "References", 'Article' AS "Document Type",
    'Scopus' AS Source, format('2-s2.0-{:011}', work_id) AS EID
FROM works
JOIN (
    SELECT citing AS work_id, string_agg(
        format('{} {}., Varnhold I.K., Quillon B., {}, ', surname, initial, title) || if(
            is_book,
            '',
            format(
                '{} {}, {}, 2, pp. {}-{}, ', if(citing % 3 = 0, 'J.', 'Journal of'), journal,
                volume, page, page + 9
            )
        ) || format('({})', year),
        '; '
    ) AS "References"
    FROM cited WHERE citing BETWEEN $first_id AND $last_id GROUP BY citing
) USING (work_id)
"""
COUNTS_SQL = """
SELECT
    (SELECT count(*) FROM documents),
    count(DISTINCT cited) FILTER (cited NOT IN (SELECT doc_id FROM documents)),
    count(*) FILTER (cited IN (SELECT doc_id FROM documents))
FROM citations
"""


def generate_exports(directory, record_count):
    """Write one export per database. Return the true counts of papers, works and inside links."""
    half_count = record_count // 2
    paper_count = record_count * 10 // 11
    sizes = {
        "$paper_count": paper_count,
        "$work_count": record_count * WORKS_PER_RECORD,
        "$list_length": REFERENCES_PER_RECORD,
    }
    script = GENERATE_SQL
    for name, value in sizes.items():
        script = script.replace(name, str(value))
    with duckdb.connect(directory.parent / "generator.duckdb", config={"threads": 2}) as db:
        db.execute("SET enable_progress_bar = false")
        db.execute(script)
        wos = db.sql(WOS_SQL, params={"first_id": 0, "last_id": half_count - 1})
        wos.write_csv(str(directory / "savedrecs.txt"), sep="\t")
        scopus_range = {"first_id": paper_count - half_count, "last_id": paper_count - 1}
        db.sql(SCOPUS_SQL, params=scopus_range).write_csv(str(directory / "scopus.csv"))
        db.execute(f"CREATE VIEW documents AS SELECT range AS doc_id FROM range({paper_count})")
        db.execute("CREATE VIEW citations AS FROM reference_pairs WHERE citing != cited")
        return db.sql(COUNTS_SQL).fetchall()[0]


def get_child_cpu_seconds():
    times = psutil.Process().cpu_times()
    return times.children_user + times.children_system


def benchmark_matching(directory, record_count, memory):
    (exports := directory / "exports").mkdir()
    expected_counts = generate_exports(exports, record_count)
    warehouse = directory / "benchmark.duckdb"
    start_cpu_seconds = get_child_cpu_seconds()
    cost = measure_command(
        "load", exports, "--warehouse", warehouse, "--threads", 2, "--memory", memory
    )
    cpu_seconds = get_child_cpu_seconds() - start_cpu_seconds
    print(f"{record_count:,} records: {cost}, {cpu_seconds:.0f} CPU seconds")
    with duckdb.connect(warehouse, read_only=True) as db:
        counts = db.sql(COUNTS_SQL).fetchall()[0]
    nouns = ("papers", "outside works", "inside links")
    for noun, count, expected_count in zip(nouns, counts, expected_counts, strict=True):
        print(f"  {noun}: {count:,} (true: {expected_count:,})")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--records", type=int, nargs="+", default=[50_000])
    parser.add_argument("--memory", default="2GB")
    arguments = parser.parse_args()
    for records in arguments.records:
        with tempfile.TemporaryDirectory() as temporary_directory:
            benchmark_matching(Path(temporary_directory), records, arguments.memory)

"""Measure label support at each level of a built warehouse; docs/labels.md defines it.

python -m benchmarks.labels WAREHOUSE
"""

import argparse
from pathlib import Path

import duckdb

SUPPORT_QUERY = r"""
    CREATE TEMP MACRO list_words(text) AS list_distinct([
        CASE WHEN ends_with(word, 's') THEN left(word, -1) ELSE word END
        FOR word IN regexp_extract_all(lower(text), '[\pL\pN]+')
    ]);

    WITH first_phrases AS (
        SELECT topic_id, level, size, list_words(regexp_split_to_array(label, ', | & ')[1]) AS words
        FROM topics
    ),
    matches AS (
        SELECT topic_id, doc_id
        FROM (SELECT topic_id, len(words) AS word_count, unnest(words) AS word FROM first_phrases)
        JOIN (
            SELECT doc_id, unnest(list_words(concat_ws(' ', title, abstract))) AS word
            FROM documents
        ) USING (word)
        GROUP BY topic_id, doc_id, word_count
        HAVING count(*) = word_count
    ),
    counts AS (
        SELECT
            topic_id,
            count(level) AS inside_count,
            count(*) - count(level) AS outside_count
        FROM matches
        LEFT JOIN topic_members USING (topic_id, doc_id)
        GROUP BY topic_id
    )
    SELECT
        level,
        coalesce(sum(inside_count) FILTER (
            inside_count * ((SELECT count(*) FROM documents) - size) >= 2 * outside_count * size
        ), 0) / sum(size)
    FROM first_phrases
    LEFT JOIN counts USING (topic_id)
    GROUP BY level
    ORDER BY level
"""


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("warehouse", type=Path)
    with duckdb.connect(parser.parse_args().warehouse, read_only=True) as db:
        for level, support in db.execute(SUPPORT_QUERY).fetchall():
            print(f"Level {level}: {support:.3f}")


if __name__ == "__main__":
    main()

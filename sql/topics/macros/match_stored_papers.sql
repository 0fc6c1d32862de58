-- The rows of `stored_table` whose paper is loaded, with that paper's current doc_id. A paper is
-- the same if it has the same id and no different title, or the same distinctive title.
-- Input relations: `stored_table` (doc_id, title_key and any other columns).

CREATE OR REPLACE TEMP MACRO match_stored_papers(stored_table) AS TABLE (
    SELECT DISTINCT
        stored_papers.* EXCLUDE (doc_id, title_key), -- noqa: AM04
        coalesce(by_title.doc_id, by_id.doc_id) AS doc_id
    FROM query_table(stored_table) AS stored_papers
    LEFT JOIN title_keys AS by_id ON stored_papers.doc_id = by_id.doc_id
    LEFT JOIN title_keys AS by_title
        ON
            stored_papers.title_key = by_title.title_key
            AND by_title.is_distinctive
    WHERE
        by_title.doc_id IS NOT NULL
        OR (by_id.doc_id IS NOT NULL AND coalesce(stored_papers.title_key = by_id.title_key, TRUE))
)

-- The normalized inputs of the field models for each paper. `can_vote` has one flag per fastText
-- model: whether the text reaches Jeangirard's minimum word count.
-- Input relations: `papers` (doc_id, title, abstract, keywords, mesh, journal).

CREATE OR REPLACE TEMP MACRO extract_field_texts(papers) AS TABLE (
    WITH texts AS (
        SELECT
            doc_id,
            get_duplicate_key(title, abstract) AS duplicate_key,
            normalize_words(title) AS title,
            normalize_words(abstract) AS abstract,
            normalize_words(array_to_string(keywords, ' ')) AS keywords,
            normalize_words(array_to_string(mesh, ' ')) AS mesh,
            normalize_name(journal) AS journal
        FROM query_table(papers)
    )

    SELECT
        *,
        get_journal_fold(journal) AS journal_fold,
        {
            'title': has_min_words(title, 10),
            'abstract': has_min_words(abstract, 20),
            'keywords': has_min_words(keywords, 2),
            'mesh': has_min_words(mesh, 2),
            'journal': has_min_words(journal, 2)
        } AS can_vote
    FROM texts
)

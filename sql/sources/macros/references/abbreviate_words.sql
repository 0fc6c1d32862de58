-- The first `letter_count` letters of each of the first two `words`. NULL for a repository or a
-- kind of publication, which many works of one author share.

CREATE OR REPLACE TEMP MACRO abbreviate_words(words, letter_count) AS
CASE
    WHEN words[1] NOT IN ('arxiv', 'corr', 'biorxiv', 'medrxiv', 'ssrn', 'preprint', 'working')
        THEN concat(left(words[1], letter_count), left(words[2], letter_count))
END

-- Words and phrases that the user has excluded from labels and key terms. Rebuilds do not change
-- it.
-- Grain: one row per term.
-- Public: User edits

CREATE TABLE excluded_terms (
    term VARCHAR NOT NULL
)

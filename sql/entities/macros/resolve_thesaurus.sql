-- Each label of source_thesaurus, in lower case, with the end of its chain of replacements. Chains
-- are followed backward from their ends, so a label that leads to a cycle has no row. An entry that
-- only changes case ends its chain.

CREATE OR REPLACE TEMP MACRO resolve_thesaurus() AS TABLE (
    WITH RECURSIVE entries AS (
        SELECT lower(entry.label) AS label, min(entry.replace_by) AS replace_by
        FROM source_thesaurus AS entry
        GROUP BY lower(entry.label)
    ),

    resolved AS (
        SELECT entries.label, entries.replace_by
        FROM entries
        LEFT JOIN entries AS successors ON lower(entries.replace_by) = successors.label
        WHERE successors.label IS NULL OR successors.label = entries.label
        UNION ALL
        SELECT entries.label, resolved.replace_by
        FROM entries
        INNER JOIN resolved ON lower(entries.replace_by) = resolved.label
        WHERE entries.label != resolved.label
    )

    SELECT label, replace_by FROM resolved
)

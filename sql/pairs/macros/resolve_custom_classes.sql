-- The class of each of `papers` in each custom classification that lists it.

CREATE OR REPLACE TEMP MACRO resolve_custom_classes(papers) AS TABLE (
    SELECT custom_clusters.model, members.doc_id, min(custom_clusters.class) AS class
    FROM custom_clusters
    LEFT JOIN aliases ON custom_clusters.doc_id = aliases.alias AND aliases.role = 'study'
    INNER JOIN query_table(papers) AS members
        ON coalesce(aliases.doc_id, custom_clusters.doc_id) = members.doc_id
    GROUP BY custom_clusters.model, members.doc_id
)

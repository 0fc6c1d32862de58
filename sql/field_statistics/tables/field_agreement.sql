-- How often two linked papers share a field, at journal level and at article level, against chance.
-- All methods are evaluated on the same pairs: those in which both papers have a field by every
-- method. Clusters depend partly on text, as article-level fields do; citations do not.
-- Grain: one row per link type and method. A link type without such pairs has no rows.
-- Public: Fields of Research
-- Columns:
--   link: `citation`, `citation between journals`, or `cluster` (the topics, after any edits).
--   method: `journal` (the fields in the journal list), `vote` or `best`.
--   pair_count: Number of linked pairs.
--   shared_fraction: Fraction of the pairs that have a field in common.
--   chance_fraction: Expected shared_fraction if the endpoints of the links were paired at random.
--   lift: shared_fraction / chance_fraction.
--   kappa: (shared_fraction - chance_fraction) / (1 - chance_fraction). Unlike lift, it is
--     comparable between methods that assign different numbers of fields.

WITH assignments AS (
    SELECT doc_id, method, field FROM document_fields
    UNION ALL
    SELECT doc_id, 'journal' AS method, unnest(fields) AS field FROM journal_fields
),

-- A set of fields is encoded as a bit mask.
field_bits AS (
    SELECT field, 1::HUGEINT << (row_number() OVER (ORDER BY field) - 1) AS field_bit
    FROM (SELECT DISTINCT field FROM assignments) AS field_names
),

field_sets AS (
    SELECT doc_id, method, bit_or(field_bit) AS field_mask
    FROM assignments
    INNER JOIN field_bits ON assignments.field = field_bits.field
    WHERE doc_id IN (SELECT reported.doc_id FROM reported_documents AS reported)
    GROUP BY doc_id, method
    QUALIFY count(*) OVER (PARTITION BY doc_id) = 3
),

papers AS (
    SELECT field_sets.doc_id, method, field_mask, era_ids[1] AS era_id
    FROM field_sets
    INNER JOIN journal_fields ON field_sets.doc_id = journal_fields.doc_id
),

citation_pairs AS (
    SELECT
        citing.method,
        citing.field_mask AS source_mask,
        cited.field_mask AS target_mask,
        citing.era_id <> cited.era_id AS is_between_journals,
        count(*) AS pair_count
    FROM citations
    INNER JOIN papers AS citing ON citations.citing = citing.doc_id
    INNER JOIN papers AS cited ON citations.cited = cited.doc_id AND citing.method = cited.method
    GROUP BY ALL
),

cluster_sets AS (
    SELECT cluster, method, field_mask, count(*) AS paper_count
    FROM edited_memberships
    INNER JOIN papers ON edited_memberships.doc_id = papers.doc_id
    WHERE level = 1
    GROUP BY cluster, method, field_mask
),

pairs AS (
    SELECT 'citation' AS link, method, source_mask, target_mask, pair_count
    FROM citation_pairs
    UNION ALL
    SELECT 'citation between journals' AS link, method, source_mask, target_mask, pair_count
    FROM citation_pairs
    WHERE is_between_journals
    UNION ALL
    -- Each pair counts source_set half in each direction. Self-pairs are excluded.
    SELECT
        'cluster' AS link,
        source_set.method,
        source_set.field_mask AS source_mask,
        target_set.field_mask AS target_mask,
        sum(
            source_set.paper_count
            * (target_set.paper_count - (source_set.field_mask = target_set.field_mask)::INTEGER)
        ) / 2 AS pair_count
    FROM cluster_sets AS source_set
    INNER JOIN cluster_sets AS target_set
        ON source_set.cluster = target_set.cluster AND source_set.method = target_set.method
    GROUP BY source_set.method, source_set.field_mask, target_set.field_mask
),

-- Counts are doubled to make them integers, so that the sums are exact.
source_totals AS (
    SELECT link, method, source_mask, (2 * sum(pair_count))::HUGEINT AS doubled_count FROM pairs
    GROUP BY ALL
),

target_totals AS (
    SELECT link, method, target_mask, (2 * sum(pair_count))::HUGEINT AS doubled_count FROM pairs
    GROUP BY ALL
),

chance AS (
    SELECT
        source_totals.link,
        source_totals.method,
        sum(
            source_totals.doubled_count * target_totals.doubled_count
            * (source_mask & target_mask <> 0)::INTEGER
        )
        / sum(source_totals.doubled_count * target_totals.doubled_count) AS chance_fraction
    FROM source_totals
    INNER JOIN target_totals
        ON source_totals.link = target_totals.link AND source_totals.method = target_totals.method
    GROUP BY source_totals.link, source_totals.method
),

observed AS (
    SELECT
        link,
        method,
        sum(pairs.pair_count)::BIGINT AS pair_count,
        sum(pairs.pair_count * (source_mask & target_mask <> 0)::INTEGER)
        / sum(pairs.pair_count) AS shared_fraction
    FROM pairs
    GROUP BY link, method
    HAVING sum(pairs.pair_count) > 0
)

SELECT
    observed.link,
    observed.method,
    pair_count,
    shared_fraction,
    chance_fraction,
    shared_fraction / nullif(chance_fraction, 0) AS lift,
    (shared_fraction - chance_fraction) / nullif(1 - chance_fraction, 0) AS kappa
FROM observed
INNER JOIN chance ON observed.link = chance.link AND observed.method = chance.method
ORDER BY observed.link, observed.method

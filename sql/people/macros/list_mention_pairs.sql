-- Candidates for being one person: mentions of one block, on different papers, whose given names
-- do not conflict. To keep their number linear, a mention is paired with the three before it in the
-- order of name and address, with the previous one that has each of its coauthors, and with those
-- on the papers that it cites. context_score does not yet include the addresses.

CREATE OR REPLACE TEMP MACRO list_mention_pairs(partition_index, partition_count) AS TABLE (
    WITH mentions AS MATERIALIZED (
        SELECT author_mentions.*, paper_authorships.affiliation
        FROM author_mentions
        INNER JOIN paper_authorships
            ON
                author_mentions.doc_id = paper_authorships.doc_id
                AND author_mentions.position = paper_authorships.position
        WHERE has_repeated_block AND block_id % partition_count = partition_index
    ),

    coauthor_mentions AS MATERIALIZED (
        SELECT mention_id, block_id, first_name, second_initial, unnest(coauthors) AS coauthor
        FROM mentions
        INNER JOIN paper_coauthors ON mentions.doc_id = paper_coauthors.doc_id
    ),

    shared_coauthors AS (
        SELECT block_id, coauthor
        FROM coauthor_mentions
        WHERE coauthor // 16 != block_id
        GROUP BY block_id, coauthor
        HAVING count(*) > 1
    ),

    -- One mention per paper and block, so that namesakes on two papers do not multiply.
    block_papers AS MATERIALIZED (
        SELECT doc_id, block_id, min(mention_id) AS mention_id
        FROM mentions
        GROUP BY doc_id, block_id
    ),

    -- With an inner join here, the optimizer may first join all pairs of a block.
    self_citations AS MATERIALIZED (
        SELECT one.mention_id, citations.cited AS doc_id, one.block_id
        FROM citations
        INNER JOIN block_papers AS one ON citations.citing = one.doc_id
        SEMI JOIN block_papers AS other
            ON citations.cited = other.doc_id AND one.block_id = other.block_id
    ),

    neighbors AS (
        SELECT
            mention_id,
            lag(mention_id) OVER (
                PARTITION BY block_id, coauthor ORDER BY first_name, second_initial, mention_id
            ) AS neighbor_id,
            FALSE AS is_citation
        FROM coauthor_mentions
        SEMI JOIN shared_coauthors
            ON
                coauthor_mentions.block_id = shared_coauthors.block_id
                AND coauthor_mentions.coauthor = shared_coauthors.coauthor
        UNION ALL
        SELECT
            mention_id,
            unnest([
                lag(mention_id, 1) OVER by_name, lag(mention_id, 2) OVER by_name,
                lag(mention_id, 3) OVER by_name
            ]) AS neighbor_id,
            FALSE AS is_citation
        FROM mentions
        WINDOW
            by_name AS (
                PARTITION BY block_id ORDER BY first_name, second_initial, affiliation, mention_id
            )
        UNION ALL
        SELECT
            self_citations.mention_id, block_papers.mention_id AS neighbor_id, TRUE AS is_citation
        FROM self_citations
        INNER JOIN block_papers
            ON
                self_citations.doc_id = block_papers.doc_id
                AND self_citations.block_id = block_papers.block_id
    ),

    candidates AS (
        SELECT
            least(mention_id, neighbor_id) AS one_id,
            greatest(mention_id, neighbor_id) AS other_id,
            bool_or(is_citation) AS is_citation
        FROM neighbors
        WHERE neighbor_id IS NOT NULL
        GROUP BY one_id, other_id
    )

    SELECT
        one_id,
        other_id,
        if(one.first_name = other.first_name, one.name_rarity, one.initial_rarity)
        + if(one.second_initial = other.second_initial, 2, 0) AS name_score,
        sum_shared_weights(
            [feature FOR feature IN one_paper.coauthors IF feature // 16 != one.block_id],
            other_paper.coauthors
        )::INTEGER
        + if(is_citation, 4, 0)
        + if(one_paper.journal = other_paper.journal, 1, 0) AS context_score,
        one.affiliation AS one_affiliation,
        other.affiliation AS other_affiliation
    FROM candidates
    INNER JOIN mentions AS one ON candidates.one_id = one.mention_id
    INNER JOIN mentions AS other ON candidates.other_id = other.mention_id
    INNER JOIN paper_coauthors AS one_paper ON one.doc_id = one_paper.doc_id
    INNER JOIN paper_coauthors AS other_paper ON other.doc_id = other_paper.doc_id
    WHERE one.doc_id != other.doc_id AND NOT have_conflicting_names(one, other)
)

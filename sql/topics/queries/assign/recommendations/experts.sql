-- The possible reviewers of each new paper, as one list per row of assignments.sql. An author
-- scores similarity³ / √(number of authors) for each similar paper; the five best are the evidence.
-- The new paper's own authors are omitted, by ORCID, by name, and by author_id if it is loaded.
-- Parameters: max_experts.
-- Input relations: new_papers, similar_papers.

WITH authorships AS (
    SELECT doc_id, author_id, count(*) OVER (PARTITION BY doc_id) AS author_count
    FROM document_authors
    WHERE author_id IS NOT NULL AND doc_id IN (SELECT doc_id FROM similar_papers)
    GROUP BY doc_id, author_id
),

candidates AS MATERIALIZED (
    SELECT
        similar_papers.position,
        authorships.author_id,
        exact_sum(similar_papers.similarity ** 3 / sqrt(authorships.author_count)) AS score,
        count(*) AS paper_count,
        min_by(
            {
                'doc_id': documents.doc_id, 'title': documents.title,
                'year': documents.year, 'doi': documents.doi
            },
            similar_papers.similarity_rank,
            5
        ) AS papers
    FROM similar_papers
    INNER JOIN authorships ON similar_papers.doc_id = authorships.doc_id
    INNER JOIN documents ON similar_papers.doc_id = documents.doc_id
    GROUP BY similar_papers.position, authorships.author_id
),

candidate_names AS (
    SELECT position, authors.author_id, list_name_parts(name) AS parts, unnest(parts) AS shared_part
    FROM candidates
    INNER JOIN authors ON candidates.author_id = authors.author_id
),

submitted_names AS (
    SELECT position, list_name_parts(unnest(authors)) AS parts FROM new_papers
),

submitted_parts AS (
    SELECT position, parts, unnest(parts) AS shared_part FROM submitted_names
),

submitted_orcids AS (
    SELECT position, unnest(orcids) AS orcid FROM new_papers
),

own_authors AS (
    SELECT candidate.position, candidate.author_id
    FROM candidate_names AS candidate
    INNER JOIN submitted_parts AS submitted
        ON candidate.position = submitted.position AND candidate.shared_part = submitted.shared_part
    WHERE
        length(candidate.shared_part) > 1
        AND have_compatible_parts(candidate.parts, submitted.parts, candidate.shared_part)
    UNION ALL
    SELECT submitted.position, authors.author_id
    FROM submitted_orcids AS submitted
    INNER JOIN authors ON submitted.orcid = authors.orcid
    UNION ALL
    SELECT new_papers.position, document_authors.author_id
    FROM new_papers
    INNER JOIN document_authors ON new_papers.loaded_id = document_authors.doc_id
),

ranked AS (
    SELECT
        position, authors.author_id, name, orcid, score, candidates.paper_count, papers,
        row_number() OVER (
            PARTITION BY position ORDER BY score DESC, name ASC, authors.author_id ASC
        ) AS expert_rank
    FROM candidates
    ANTI JOIN own_authors
        ON
            candidates.position = own_authors.position
            AND candidates.author_id = own_authors.author_id
    INNER JOIN authors ON candidates.author_id = authors.author_id
    QUALIFY expert_rank <= getvariable('max_experts')
),

expert_lists AS (
    SELECT
        position,
        list(
            {
                'author_id': author_id, 'name': name, 'orcid': orcid, 'score': round(score, 2),
                'paper_count': paper_count, 'papers': papers
            } ORDER BY expert_rank
        ) AS experts
    FROM ranked
    GROUP BY position
)

SELECT coalesce(expert_lists.experts, []) AS experts
FROM new_papers
LEFT JOIN expert_lists ON new_papers.position = expert_lists.position
ORDER BY new_papers.position

-- The papers of one partition, with text, journal, authors and planted topic.
-- Each paper has a secondary topic, and most of its sentences use other topics' terms, so topics
-- overlap in text. Rare words follow Zipf's law, and their vocabulary grows with paper_count.
-- Grain: one row per paper.
-- Parameters: paper_count, has_abstracts.
-- Input relations: partition_papers, topic_vocabulary, text_templates, journals.

WITH papers AS (
    SELECT
        *,
        draw_related_topic(topic_row, 0, paper_hash) AS secondary_topic,
        CASE WHEN draw_uniform(paper_hash, 4) < 0.08 THEN -1 ELSE topic_row.area END
            AS journal_area,
        draw_integer(5, paper_hash, 5, skew := 1.4) AS journal_index
    FROM partition_papers
),

sentence_indices AS (
    SELECT
        id,
        topic_row,
        paper_hash,
        secondary_topic,
        unnest(range(7 + paper_hash % 5)) AS sentence_index
    FROM papers
    WHERE getvariable('has_abstracts') AND publication_type != 'Letter'
),

sentence_hashes AS (
    SELECT *, permute_integer(paper_hash + sentence_index, 3, 32) AS sentence_hash
    FROM sentence_indices
),

sentence_topics AS (
    SELECT
        id,
        sentence_index,
        sentence_hash,
        CASE
            WHEN sentence_index % 3 = 1 THEN secondary_topic
            ELSE draw_related_topic(topic_row, 0.3, sentence_hash)
        END AS topic,
        floor(pow(60 * sqrt(getvariable('paper_count')), draw_uniform(sentence_hash, 3)))::BIGINT
            AS rare_word_rank
    FROM sentence_hashes
),

sentences AS (
    SELECT
        sentence_topics.id,
        sentence_topics.sentence_index,
        format(
            draw_item(sentence_templates, sentence_hash, 4),
            terms[1 + sentence_hash % 7],
            terms[1 + (sentence_hash + 1 + draw_integer(6, sentence_hash, 5)) % 7],
            draw_item(words, sentence_hash, 6),
            draw_item(common_words, sentence_hash, 7, skew := 2),
            coalesce(common_words[rare_word_rank], generate_word(100000 + rare_word_rank))
        ) AS sentence
    FROM sentence_topics
    INNER JOIN topic_vocabulary ON sentence_topics.topic = topic_vocabulary.topic
    CROSS JOIN text_templates
),

abstracts AS (
    SELECT id, string_agg(capitalize_text(sentence), ' ' ORDER BY sentence_index) AS abstract
    FROM sentences
    GROUP BY id
),

author_positions AS (
    SELECT id, topic_row, paper_hash, unnest(range(1 + paper_hash % 6)) AS author_position
    FROM papers
),

authorships AS (
    SELECT
        id,
        topic_row.first_paper_index
        + draw_integer(topic_row.topic_size, paper_hash + author_position, 6, skew := 2)
            AS author_id,
        min(author_position) AS author_position
    FROM author_positions
    GROUP BY id, author_id
),

author_lists AS (
    SELECT
        id,
        list(
            concat(
                capitalize_text(generate_word(author_id * 7919 % 100003)), ' ',
                chr(65 + (author_id % 23)::INTEGER), chr(65 + (author_id % 19)::INTEGER)
            )
            ORDER BY author_position
        ) AS authors
    FROM authorships
    GROUP BY id
),

titled_papers AS (
    SELECT
        papers.*,
        primary_terms.mesh_heading,
        primary_terms.specialty_name,
        primary_terms.topic_name,
        draw_item(primary_terms.words, paper_hash, 7) AS discipline_word,
        CASE
            WHEN secondary_terms.mesh_heading = primary_terms.mesh_heading AND paper_hash % 2 = 0
                THEN secondary_terms.topic_name
            ELSE primary_terms.words[
                1 + list_position(primary_terms.words, discipline_word) % len(primary_terms.words)
            ]
        END AS second_term,
        format(
            draw_item(
                CASE publication_type
                    WHEN 'Review' THEN review_title_templates
                    ELSE title_templates
                END,
                paper_hash,
                9
            ),
            CASE
                WHEN draw_uniform(paper_hash, 10) < 0.8 THEN primary_terms.topic_name
                ELSE primary_terms.specialty_name
            END,
            discipline_word,
            draw_item(primary_terms.contexts, paper_hash, 11),
            draw_item(common_words, paper_hash, 12),
            draw_item(study_designs, paper_hash, 13),
            second_term
        ) AS title
    FROM papers
    INNER JOIN topic_vocabulary AS primary_terms ON papers.topic = primary_terms.topic
    INNER JOIN topic_vocabulary AS secondary_terms ON papers.secondary_topic = secondary_terms.topic
    CROSS JOIN text_templates
)

SELECT
    titled_papers.id,
    capitalize_text(titled_papers.title) AS title,
    abstracts.abstract,
    2005 + floor(20 * titled_papers.relative_time)::INTEGER AS year,
    journals.journal,
    journals.issn,
    CASE
        WHEN draw_uniform(paper_hash, 14) < 0.4 THEN []
        ELSE list_sort(list_distinct([topic_name, discipline_word, second_term]))
    END AS keywords,
    [mesh_heading, capitalize_text(specialty_name), capitalize_text(discipline_word)] AS mesh,
    author_lists.authors,
    [titled_papers.publication_type] AS publication_types,
    titled_papers.topic + 1 AS planted_topic,
    topic_row.specialty + 1 AS planted_specialty,
    topic_row.area + 1 AS planted_area
FROM titled_papers
INNER JOIN journals
    ON
        titled_papers.journal_area = journals.area
        AND titled_papers.journal_index = journals.index_in_area
INNER JOIN author_lists ON titled_papers.id = author_lists.id
LEFT JOIN abstracts ON titled_papers.id = abstracts.id
ORDER BY titled_papers.id

-- Each loaded paper with its topics and fields.
-- Grain: one row per paper.
-- Parameters: topic, abstracts.
-- Extends: documents
-- Columns:
--   topic_id: The paper's level-1 topic.
--   topic: That topic's label.
--   parent_topic: Label of the topic one level up.
--   area: Label of its top-level topic.
--   no_topic_reason: The reason why the paper has no topic.
--   main_field: Its most probable Field of Research.
--   fields: All its Fields of Research, in descending order of probability.
--   field_group: Its most probable four-digit group, such as Dentistry.
--   authors: Authors, in order.
--   keywords: Keywords.
--   mesh: MeSH descriptors.
--   grants: The grants that it acknowledges.
--   is_review: Whether its source marks it as a review.
--   times_cited: The greater of the source's citation count and the number of loaded citations.
--   relative_citation_ratio: iCite's Relative Citation Ratio.
--   normalized_citation_score: Its citations over the mean for its topic, year and type.
--   top10_fraction: 1 if it is in the most cited 10% of those papers; a fraction if it is tied.
--   url: Its PubMed URL, or else its DOI URL.

WITH paper_fields AS (
    SELECT doc_id, list(field ORDER BY position) AS fields
    FROM document_fields
    WHERE method = 'best'
    GROUP BY doc_id
),

paper_grants AS (
    SELECT doc_id, list(grant_id ORDER BY grant_id) AS grants
    FROM grant_links
    GROUP BY doc_id
)

SELECT
    documents.doc_id,
    documents.pmid,
    documents.doi,
    documents.year,
    documents.title,
    documents.journal,
    document_topics.topic_id,
    topics.label AS topic,
    parents.label AS parent_topic,
    areas.label AS area,
    document_topics.reason AS no_topic_reason,
    paper_fields.fields[1] AS main_field,
    coalesce(paper_fields.fields, []) AS fields,
    document_field_groups.field_group,
    documents.authors,
    documents.keywords,
    documents.mesh,
    coalesce(paper_grants.grants, []) AS grants,
    documents.is_review,
    coalesce(paper_centrality.times_cited, documents.citation_count) AS times_cited,
    documents.relative_citation_ratio,
    build_paper_url(documents.pmid, documents.doi) AS url,
    CASE WHEN getvariable('abstracts') THEN documents.abstract END AS abstract,
    documents.document_type,
    documents.language,
    documents.is_retracted,
    documents.is_open_access,
    documents.open_access_status,
    documents.countries,
    documents.institutions,
    documents.funders,
    document_impact.normalized_citation_score,
    document_impact.top10_fraction
FROM documents
LEFT JOIN document_topics ON documents.doc_id = document_topics.doc_id
LEFT JOIN topics ON document_topics.topic_id = topics.topic_id
LEFT JOIN topics AS parents ON topics.parent_id = parents.topic_id
LEFT JOIN topics AS areas ON topics.area_id = areas.topic_id
LEFT JOIN paper_centrality ON documents.doc_id = paper_centrality.doc_id
LEFT JOIN document_impact ON documents.doc_id = document_impact.doc_id
LEFT JOIN paper_fields ON documents.doc_id = paper_fields.doc_id
LEFT JOIN document_field_groups ON documents.doc_id = document_field_groups.doc_id
LEFT JOIN paper_grants ON documents.doc_id = paper_grants.doc_id
WHERE is_selected_topic(document_topics.topic_id)
ORDER BY documents.doc_id

-- The document type of a paper, in one vocabulary for all databases; NULL if nothing indicates it.
-- `type_names` is the result of join_type_names, and `title` is in lower case.
-- Many sources call everything an article, so a title that states a notice or a review overrides
-- that type.

CREATE OR REPLACE TEMP MACRO to_document_type(type_names, title, has_abstract, doi) AS
CASE
    WHEN regexp_matches(type_names, ';(retraction|expression of concern|item withdrawal)')
        THEN 'retraction notice'
    WHEN regexp_matches(type_names, ';(published erratum|erratum|correction|corrigendum)')
        THEN 'correction'
    WHEN
        regexp_matches(
            type_names, ';(paratext|front matter|conference review|journal (issue|volume));'
        )
        THEN 'front matter'
    ELSE coalesce(
        get_type_from_title(title, has_abstract),
        CASE
            WHEN regexp_matches(type_names, ';(preprint|posted content);') THEN 'preprint'
            -- A database may list a journal article under the DOI of its preprint.
            WHEN type_names = ';;' AND is_preprint_doi(doi) THEN 'preprint'
            WHEN
                regexp_matches(
                    type_names,
                    ';((systematic |scoping |literature )?review( article)?|short survey);'
                )
                THEN 'review'
            WHEN regexp_matches(type_names, ';(letter|correspondence)') THEN 'letter'
            WHEN regexp_matches(type_names, ';(editorial|comment|note;|introductory journal)')
                THEN 'editorial'
            WHEN regexp_matches(type_names, ';(book (chapter|section|part)|chap|incoll|inbook)')
                THEN 'book chapter'
            WHEN
                regexp_matches(type_names, ';(conf|cpaper|proceeding|inproceedings)')
                AND NOT regexp_matches(type_names, ';(article|conference abstract);')
                THEN 'conference paper'
            WHEN regexp_matches(type_names, ';((edited |reference )?book|edbook|monograph);')
                THEN 'book'
            WHEN
                type_names != ';;' AND NOT regexp_matches(
                    type_names,
                    'article|;(e?jour|data paper|case reports|early access|retracted)|trial|study'
                )
                THEN 'other'
            WHEN
                regexp_matches(
                    title,
                    '\b(systematic|scoping|literature|narrative|umbrella|integrative) review\b'
                    || '|(^|[:.?–—-] )an? (\w+ )?review( of\b|\W*$)'
                )
                AND NOT regexp_matches(
                    title, '\b(case|cases|protocol|(retrospective|chart|record) review)\b'
                )
                THEN 'review'
            WHEN type_names != ';;' THEN 'article'
        END
    )
END
